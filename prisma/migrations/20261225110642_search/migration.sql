-- CreateTable
CREATE TABLE "WaitSet" (
    "mask" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT
);

-- CreateIndex
CREATE INDEX "Puzzle_waitMask_idx" ON "Puzzle"("waitMask");

-- FillTable
INSERT INTO "WaitSet" ("mask") SELECT DISTINCT "waitMask" FROM "Puzzle";

-- CreateTable, which keeps no text and no positions: only which puzzles have each gram
CREATE VIRTUAL TABLE "PuzzleGrams" USING fts5("grams", content = '', contentless_delete = 1, detail = none, tokenize = ascii);

-- A new archive, or one without texts, has nothing to fill PuzzleGrams with
INSERT INTO "Backfill" ("name") SELECT 'search' WHERE NOT EXISTS (SELECT 1 FROM "Puzzle" WHERE "searchText" IS NOT NULL);
