-- AlterTable
ALTER TABLE "Blob" ADD COLUMN "unusedSince" DATETIME;

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_BlobChunk" (
    "hash" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "writtenAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "deflated" BLOB NOT NULL,

    PRIMARY KEY ("hash", "position")
);
INSERT INTO "new_BlobChunk" ("deflated", "hash", "position") SELECT "deflated", "hash", "position" FROM "BlobChunk";
DROP TABLE "BlobChunk";
ALTER TABLE "new_BlobChunk" RENAME TO "BlobChunk";
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

-- CreateIndex
CREATE INDEX "Search_resultHash_idx" ON "Search"("resultHash");

-- CreateIndex
CREATE INDEX "Submission_sourceHash_idx" ON "Submission"("sourceHash");

-- CreateIndex
CREATE INDEX "TestCase_inputHash_idx" ON "TestCase"("inputHash");

-- CreateIndex
CREATE INDEX "TestCase_expectedHash_idx" ON "TestCase"("expectedHash");
