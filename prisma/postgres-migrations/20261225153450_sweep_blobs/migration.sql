-- AlterTable
ALTER TABLE "Blob" ADD COLUMN     "unusedSince" TIMESTAMP(3);

-- AlterTable
ALTER TABLE "BlobChunk" ADD COLUMN     "writtenAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP;

-- CreateIndex
CREATE INDEX "Search_resultHash_idx" ON "Search"("resultHash");

-- CreateIndex
CREATE INDEX "Submission_sourceHash_idx" ON "Submission"("sourceHash");

-- CreateIndex
CREATE INDEX "TestCase_inputHash_idx" ON "TestCase"("inputHash");

-- CreateIndex
CREATE INDEX "TestCase_expectedHash_idx" ON "TestCase"("expectedHash");
