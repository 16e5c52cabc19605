-- CreateTable
CREATE TABLE "Backfill" (
    "name" TEXT NOT NULL PRIMARY KEY,
    "nextSeq" INTEGER
);
