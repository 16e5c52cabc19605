-- CreateTable
CREATE TABLE "Collection" (
    "seq" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "id" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "note" TEXT,
    "createdAt" DATETIME NOT NULL,
    "version" INTEGER NOT NULL DEFAULT 1
);

-- CreateTable
CREATE TABLE "CollectionEntry" (
    "collectionSeq" INTEGER NOT NULL,
    "seq" INTEGER NOT NULL,
    "position" INTEGER NOT NULL,

    PRIMARY KEY ("collectionSeq", "seq"),
    CONSTRAINT "CollectionEntry_collectionSeq_fkey" FOREIGN KEY ("collectionSeq") REFERENCES "Collection" ("seq") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "CollectionEntry_seq_fkey" FOREIGN KEY ("seq") REFERENCES "Puzzle" ("seq") ON DELETE CASCADE ON UPDATE CASCADE
);

-- AlterTable, where Prisma would copy every puzzle into a new table
ALTER TABLE "Puzzle" ADD COLUMN "kind" TEXT NOT NULL DEFAULT 'WAITS';
ALTER TABLE "Puzzle" ADD COLUMN "voidSuit" TEXT;
ALTER TABLE "Puzzle" ADD COLUMN "bestDiscards" TEXT;
ALTER TABLE "Shelf" ADD COLUMN "kind" TEXT NOT NULL DEFAULT 'WAITS';

-- DropIndex
DROP INDEX "Puzzle_createdAt_seq_idx";

-- CreateIndex
CREATE INDEX "Puzzle_kind_createdAt_seq_idx" ON "Puzzle"("kind", "createdAt", "seq");

-- RedefineTables
CREATE TABLE "new_DailyPick" (
    "day" TEXT NOT NULL,
    "kind" TEXT NOT NULL DEFAULT 'WAITS',
    "seq" INTEGER NOT NULL,

    PRIMARY KEY ("day", "kind"),
    CONSTRAINT "DailyPick_seq_fkey" FOREIGN KEY ("seq") REFERENCES "Puzzle" ("seq") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_DailyPick" ("day", "seq") SELECT "day", "seq" FROM "DailyPick";
DROP TABLE "DailyPick";
ALTER TABLE "new_DailyPick" RENAME TO "DailyPick";
CREATE INDEX "DailyPick_seq_idx" ON "DailyPick"("seq");

-- CreateIndex
CREATE UNIQUE INDEX "Collection_id_key" ON "Collection"("id");

-- CreateIndex
CREATE INDEX "Collection_title_idx" ON "Collection"("title");

-- CreateIndex
CREATE INDEX "CollectionEntry_seq_idx" ON "CollectionEntry"("seq");
