-- AlterTable
ALTER TABLE "Puzzle" ADD COLUMN     "bestMoves" TEXT,
ADD COLUMN     "table" TEXT;

-- AlterTable
ALTER TABLE "Attempt" ADD COLUMN     "move" TEXT;

-- AlterTable
ALTER TABLE "AnswerKey" ADD COLUMN     "move" TEXT;

-- CreateTable
CREATE TABLE "DeletedPuzzle" (
    "seq" SERIAL NOT NULL,
    "id" TEXT NOT NULL,
    "deletedAt" TIMESTAMP(3) NOT NULL,
    "contents" TEXT NOT NULL,

    CONSTRAINT "DeletedPuzzle_pkey" PRIMARY KEY ("seq")
);

-- CreateTable
CREATE TABLE "DeletedAttempts" (
    "deletedSeq" INTEGER NOT NULL,
    "playerSeq" INTEGER NOT NULL,
    "attempts" TEXT NOT NULL,

    CONSTRAINT "DeletedAttempts_pkey" PRIMARY KEY ("deletedSeq","playerSeq")
);

-- CreateIndex
CREATE UNIQUE INDEX "DeletedPuzzle_id_key" ON "DeletedPuzzle"("id");

-- CreateIndex
CREATE INDEX "DeletedPuzzle_deletedAt_idx" ON "DeletedPuzzle"("deletedAt");

-- CreateIndex
CREATE INDEX "DeletedAttempts_playerSeq_idx" ON "DeletedAttempts"("playerSeq");

-- AddForeignKey
ALTER TABLE "DeletedAttempts" ADD CONSTRAINT "DeletedAttempts_deletedSeq_fkey" FOREIGN KEY ("deletedSeq") REFERENCES "DeletedPuzzle"("seq") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "DeletedAttempts" ADD CONSTRAINT "DeletedAttempts_playerSeq_fkey" FOREIGN KEY ("playerSeq") REFERENCES "Player"("seq") ON DELETE CASCADE ON UPDATE CASCADE;
