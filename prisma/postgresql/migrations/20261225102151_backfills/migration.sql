-- CreateTable
CREATE TABLE "Backfill" (
    "name" TEXT NOT NULL,
    "nextSeq" INTEGER,

    CONSTRAINT "Backfill_pkey" PRIMARY KEY ("name")
);
