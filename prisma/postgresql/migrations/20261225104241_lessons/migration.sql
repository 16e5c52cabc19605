-- DropIndex
DROP INDEX "Puzzle_createdAt_seq_idx";

-- AlterTable
ALTER TABLE "Puzzle" ADD COLUMN     "bestDiscards" TEXT,
ADD COLUMN     "kind" TEXT NOT NULL DEFAULT 'WAITS',
ADD COLUMN     "voidSuit" TEXT;

-- AlterTable
ALTER TABLE "Shelf" ADD COLUMN     "kind" TEXT NOT NULL DEFAULT 'WAITS';

-- AlterTable
ALTER TABLE "DailyPick" DROP CONSTRAINT "DailyPick_pkey",
ADD COLUMN     "kind" TEXT NOT NULL DEFAULT 'WAITS',
ADD CONSTRAINT "DailyPick_pkey" PRIMARY KEY ("day", "kind");

-- CreateTable
CREATE TABLE "Collection" (
    "seq" SERIAL NOT NULL,
    "id" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "note" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "version" INTEGER NOT NULL DEFAULT 1,

    CONSTRAINT "Collection_pkey" PRIMARY KEY ("seq")
);

-- CreateTable
CREATE TABLE "CollectionEntry" (
    "collectionSeq" INTEGER NOT NULL,
    "seq" INTEGER NOT NULL,
    "position" INTEGER NOT NULL,

    CONSTRAINT "CollectionEntry_pkey" PRIMARY KEY ("collectionSeq","seq")
);

-- CreateIndex
CREATE UNIQUE INDEX "Collection_id_key" ON "Collection"("id");

-- CreateIndex
CREATE INDEX "Collection_title_idx" ON "Collection"("title");

-- CreateIndex
CREATE INDEX "CollectionEntry_seq_idx" ON "CollectionEntry"("seq");

-- CreateIndex
CREATE INDEX "Puzzle_kind_createdAt_seq_idx" ON "Puzzle"("kind", "createdAt", "seq");

-- AddForeignKey
ALTER TABLE "CollectionEntry" ADD CONSTRAINT "CollectionEntry_collectionSeq_fkey" FOREIGN KEY ("collectionSeq") REFERENCES "Collection"("seq") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "CollectionEntry" ADD CONSTRAINT "CollectionEntry_seq_fkey" FOREIGN KEY ("seq") REFERENCES "Puzzle"("seq") ON DELETE CASCADE ON UPDATE CASCADE;
