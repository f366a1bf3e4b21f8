-- CreateIndex
CREATE INDEX "Submission_isSealed_userId_problemId_idx" ON "Submission"("isSealed", "userId", "problemId");
