-- CreateTable
CREATE TABLE "Player" (
    "seq" SERIAL NOT NULL,
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "foldedName" TEXT NOT NULL,
    "tokenHash" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "rating" DOUBLE PRECISION NOT NULL,
    "deviation" DOUBLE PRECISION NOT NULL,
    "volatility" DOUBLE PRECISION NOT NULL,
    "provisional" BOOLEAN NOT NULL,
    "attemptCount" INTEGER NOT NULL,
    "solvedCount" INTEGER NOT NULL,
    "themes" TEXT NOT NULL,

    CONSTRAINT "Player_pkey" PRIMARY KEY ("seq")
);

-- CreateTable
CREATE TABLE "PuzzleRating" (
    "seq" INTEGER NOT NULL,
    "rating" DOUBLE PRECISION NOT NULL,
    "deviation" DOUBLE PRECISION NOT NULL,
    "volatility" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "PuzzleRating_pkey" PRIMARY KEY ("seq")
);

-- CreateTable
CREATE TABLE "Attempt" (
    "seq" SERIAL NOT NULL,
    "playerSeq" INTEGER NOT NULL,
    "puzzleSeq" INTEGER NOT NULL,
    "repeat" INTEGER NOT NULL,
    "tileMask" INTEGER NOT NULL,
    "correct" BOOLEAN NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "rating" DOUBLE PRECISION,
    "ratingChange" DOUBLE PRECISION,
    "reviewStep" INTEGER,
    "dueAt" TIMESTAMP(3),

    CONSTRAINT "Attempt_pkey" PRIMARY KEY ("seq")
);

-- CreateTable
CREATE TABLE "AnswerKey" (
    "seq" SERIAL NOT NULL,
    "hash" TEXT NOT NULL,
    "puzzleSeq" INTEGER NOT NULL,
    "tileMask" INTEGER NOT NULL,
    "repeat" INTEGER,

    CONSTRAINT "AnswerKey_pkey" PRIMARY KEY ("seq")
);

-- CreateIndex
CREATE UNIQUE INDEX "Player_id_key" ON "Player"("id");

-- CreateIndex
CREATE UNIQUE INDEX "Player_foldedName_key" ON "Player"("foldedName");

-- CreateIndex
CREATE UNIQUE INDEX "Player_tokenHash_key" ON "Player"("tokenHash");

-- CreateIndex
CREATE INDEX "Player_provisional_rating_seq_idx" ON "Player"("provisional", "rating", "seq");

-- CreateIndex
CREATE INDEX "PuzzleRating_rating_seq_idx" ON "PuzzleRating"("rating", "seq");

-- CreateIndex
CREATE INDEX "Attempt_playerSeq_seq_idx" ON "Attempt"("playerSeq", "seq");

-- CreateIndex
CREATE INDEX "Attempt_playerSeq_dueAt_idx" ON "Attempt"("playerSeq", "dueAt");

-- CreateIndex
CREATE UNIQUE INDEX "Attempt_puzzleSeq_playerSeq_repeat_key" ON "Attempt"("puzzleSeq", "playerSeq", "repeat");

-- CreateIndex
CREATE UNIQUE INDEX "AnswerKey_hash_key" ON "AnswerKey"("hash");

-- CreateIndex
CREATE INDEX "AnswerKey_puzzleSeq_idx" ON "AnswerKey"("puzzleSeq");

-- AddForeignKey
ALTER TABLE "PuzzleRating" ADD CONSTRAINT "PuzzleRating_seq_fkey" FOREIGN KEY ("seq") REFERENCES "Puzzle"("seq") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Attempt" ADD CONSTRAINT "Attempt_playerSeq_fkey" FOREIGN KEY ("playerSeq") REFERENCES "Player"("seq") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Attempt" ADD CONSTRAINT "Attempt_puzzleSeq_fkey" FOREIGN KEY ("puzzleSeq") REFERENCES "Puzzle"("seq") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AnswerKey" ADD CONSTRAINT "AnswerKey_puzzleSeq_fkey" FOREIGN KEY ("puzzleSeq") REFERENCES "Puzzle"("seq") ON DELETE CASCADE ON UPDATE CASCADE;
