-- CreateIndex
CREATE INDEX "Judgement_verdict_submissionId_idx" ON "Judgement"("verdict", "submissionId");

-- CreateIndex
CREATE INDEX "Submission_userId_id_idx" ON "Submission"("userId", "id");

-- CreateIndex
CREATE INDEX "Submission_language_id_idx" ON "Submission"("language", "id");
