-- CreateTable
CREATE TABLE "WaitSet" (
    "mask" INTEGER NOT NULL,

    CONSTRAINT "WaitSet_pkey" PRIMARY KEY ("mask")
);

-- CreateIndex
CREATE INDEX "Puzzle_waitMask_idx" ON "Puzzle"("waitMask");

-- FillTable
INSERT INTO "WaitSet" ("mask") SELECT DISTINCT "waitMask" FROM "Puzzle";

-- CreateTable, whose rows are not worth compressing
CREATE TABLE "PuzzleGrams" (
    "rowid" INTEGER NOT NULL,
    "grams" TSVECTOR NOT NULL,

    CONSTRAINT "PuzzleGrams_pkey" PRIMARY KEY ("rowid")
) WITH (toast_tuple_target = 8160);

-- CreateIndex. Every search reads its list of pending entries, and some save pays for merging it, so that stays short
CREATE INDEX "PuzzleGrams_grams_idx" ON "PuzzleGrams" USING GIN ("grams") WITH (gin_pending_list_limit = 512);

-- A new archive, or one without texts, has nothing to fill PuzzleGrams with
INSERT INTO "Backfill" ("name") SELECT 'search' WHERE NOT EXISTS (SELECT 1 FROM "Puzzle" WHERE "searchText" IS NOT NULL);
