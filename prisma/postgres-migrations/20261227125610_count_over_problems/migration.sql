-- DropIndex
DROP INDEX "Judgement_rejudgeId_idx";

-- DropIndex
DROP INDEX "Standing_problemId_isRanked_judged_accepted_idx";

-- AlterTable
ALTER TABLE "Submission" ADD COLUMN     "isWrong" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "judgedOn" INTEGER,
ADD COLUMN     "mistake" TEXT;

-- Fill the copies in.
UPDATE "Submission" SET
    "judgedOn" = j."versionId",
    "isWrong" = j."verdict" IN ('WA', 'RE'),
    "mistake" = (
        SELECT COALESCE(f."mistake", '') FROM "Judgement" h
        JOIN "Search" f ON f."judgementId" = h."id"
        WHERE h."submissionId" = "Submission"."id" ORDER BY h."createdAt" DESC LIMIT 1
    )
FROM "Judgement" j WHERE j."id" = "Submission"."currentId";

-- CreateIndex
CREATE INDEX "Judgement_rejudgeId_changedFrom_idx" ON "Judgement"("rejudgeId", "changedFrom");

-- CreateIndex
CREATE INDEX "Judgement_rejudgeId_verdict_idx" ON "Judgement"("rejudgeId", "verdict");

-- CreateIndex
CREATE INDEX "Standing_problemId_isRanked_solvedAt_judged_accepted_idx" ON "Standing"("problemId", "isRanked", "solvedAt", "judged", "accepted");

-- CreateIndex
CREATE INDEX "Submission_problemId_judgedOn_idx" ON "Submission"("problemId", "judgedOn");

-- CreateIndex
CREATE INDEX "Submission_problemId_isWrong_mistake_userId_idx" ON "Submission"("problemId", "isWrong", "mistake", "userId");
