-- CreateTable
CREATE TABLE "Player" (
    "seq" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "foldedName" TEXT NOT NULL,
    "tokenHash" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL,
    "rating" REAL NOT NULL,
    "deviation" REAL NOT NULL,
    "volatility" REAL NOT NULL,
    "provisional" BOOLEAN NOT NULL,
    "attemptCount" INTEGER NOT NULL,
    "solvedCount" INTEGER NOT NULL,
    "themes" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "PuzzleRating" (
    "seq" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "rating" REAL NOT NULL,
    "deviation" REAL NOT NULL,
    "volatility" REAL NOT NULL,
    CONSTRAINT "PuzzleRating_seq_fkey" FOREIGN KEY ("seq") REFERENCES "Puzzle" ("seq") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Attempt" (
    "seq" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "playerSeq" INTEGER NOT NULL,
    "puzzleSeq" INTEGER NOT NULL,
    "repeat" INTEGER NOT NULL,
    "tileMask" INTEGER NOT NULL,
    "correct" BOOLEAN NOT NULL,
    "createdAt" DATETIME NOT NULL,
    "rating" REAL,
    "ratingChange" REAL,
    "reviewStep" INTEGER,
    "dueAt" DATETIME,
    CONSTRAINT "Attempt_playerSeq_fkey" FOREIGN KEY ("playerSeq") REFERENCES "Player" ("seq") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Attempt_puzzleSeq_fkey" FOREIGN KEY ("puzzleSeq") REFERENCES "Puzzle" ("seq") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "AnswerKey" (
    "seq" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "hash" TEXT NOT NULL,
    "puzzleSeq" INTEGER NOT NULL,
    "tileMask" INTEGER NOT NULL,
    "repeat" INTEGER,
    CONSTRAINT "AnswerKey_puzzleSeq_fkey" FOREIGN KEY ("puzzleSeq") REFERENCES "Puzzle" ("seq") ON DELETE CASCADE ON UPDATE CASCADE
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
