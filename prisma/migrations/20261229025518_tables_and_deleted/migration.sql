-- AlterTable
ALTER TABLE "Puzzle" ADD COLUMN "bestMoves" TEXT;
ALTER TABLE "Puzzle" ADD COLUMN "table" TEXT;

-- AlterTable
ALTER TABLE "Attempt" ADD COLUMN "move" TEXT;

-- AlterTable
ALTER TABLE "AnswerKey" ADD COLUMN "move" TEXT;

-- CreateTable
CREATE TABLE "DeletedPuzzle" (
    "seq" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "id" TEXT NOT NULL,
    "deletedAt" DATETIME NOT NULL,
    "contents" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "DeletedAttempts" (
    "deletedSeq" INTEGER NOT NULL,
    "playerSeq" INTEGER NOT NULL,
    "attempts" TEXT NOT NULL,

    PRIMARY KEY ("deletedSeq", "playerSeq"),
    CONSTRAINT "DeletedAttempts_deletedSeq_fkey" FOREIGN KEY ("deletedSeq") REFERENCES "DeletedPuzzle" ("seq") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "DeletedAttempts_playerSeq_fkey" FOREIGN KEY ("playerSeq") REFERENCES "Player" ("seq") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE UNIQUE INDEX "DeletedPuzzle_id_key" ON "DeletedPuzzle"("id");

-- CreateIndex
CREATE INDEX "DeletedPuzzle_deletedAt_idx" ON "DeletedPuzzle"("deletedAt");

-- CreateIndex
CREATE INDEX "DeletedAttempts_playerSeq_idx" ON "DeletedAttempts"("playerSeq");
