-- CreateTable
CREATE TABLE "Puzzle" (
    "seq" SERIAL NOT NULL,
    "id" TEXT NOT NULL,
    "key" BIGINT NOT NULL,
    "hand" TEXT NOT NULL,
    "rules" TEXT NOT NULL,
    "submittedHand" TEXT NOT NULL,
    "waitMask" INTEGER NOT NULL,
    "waitCount" INTEGER NOT NULL,
    "difficulty" INTEGER NOT NULL,
    "themeMask" INTEGER NOT NULL,
    "shelfId" INTEGER NOT NULL,
    "title" TEXT,
    "note" TEXT,
    "searchText" TEXT,
    "tags" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "attemptCount" INTEGER NOT NULL DEFAULT 0,
    "solvedCount" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "Puzzle_pkey" PRIMARY KEY ("seq")
);

-- CreateTable
CREATE TABLE "Shelf" (
    "id" INTEGER NOT NULL,
    "rules" TEXT NOT NULL,
    "waitCount" INTEGER NOT NULL,
    "difficulty" INTEGER NOT NULL,
    "themeMask" INTEGER NOT NULL,

    CONSTRAINT "Shelf_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "PuzzleTag" (
    "seq" INTEGER NOT NULL,
    "tag" TEXT NOT NULL,
    "shelfId" INTEGER NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "PuzzleTag_pkey" PRIMARY KEY ("seq","tag")
);

-- CreateTable
CREATE TABLE "DailyPick" (
    "day" TEXT NOT NULL,
    "seq" INTEGER NOT NULL,

    CONSTRAINT "DailyPick_pkey" PRIMARY KEY ("day")
);

-- CreateIndex
CREATE UNIQUE INDEX "Puzzle_id_key" ON "Puzzle"("id");

-- CreateIndex
CREATE UNIQUE INDEX "Puzzle_key_key" ON "Puzzle"("key");

-- CreateIndex
CREATE INDEX "Puzzle_createdAt_seq_idx" ON "Puzzle"("createdAt", "seq");

-- CreateIndex
CREATE INDEX "Puzzle_shelfId_createdAt_seq_idx" ON "Puzzle"("shelfId", "createdAt", "seq");

-- CreateIndex
CREATE INDEX "PuzzleTag_tag_shelfId_createdAt_seq_idx" ON "PuzzleTag"("tag", "shelfId", "createdAt", "seq");

-- CreateIndex
CREATE INDEX "DailyPick_seq_idx" ON "DailyPick"("seq");

-- AddForeignKey
ALTER TABLE "Puzzle" ADD CONSTRAINT "Puzzle_shelfId_fkey" FOREIGN KEY ("shelfId") REFERENCES "Shelf"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PuzzleTag" ADD CONSTRAINT "PuzzleTag_seq_fkey" FOREIGN KEY ("seq") REFERENCES "Puzzle"("seq") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "DailyPick" ADD CONSTRAINT "DailyPick_seq_fkey" FOREIGN KEY ("seq") REFERENCES "Puzzle"("seq") ON DELETE CASCADE ON UPDATE CASCADE;
