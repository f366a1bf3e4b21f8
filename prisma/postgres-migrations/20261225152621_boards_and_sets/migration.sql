-- DropIndex
DROP INDEX "Standing_problemId_idx";

-- AlterTable
ALTER TABLE "Standing" ADD COLUMN     "isRanked" BOOLEAN NOT NULL DEFAULT true,
ADD COLUMN     "tries" INTEGER NOT NULL DEFAULT 0;

-- CreateTable
CREATE TABLE "Total" (
    "userId" TEXT NOT NULL,
    "period" TEXT NOT NULL,
    "username" TEXT NOT NULL,
    "points" INTEGER NOT NULL,
    "solved" INTEGER NOT NULL,
    "reachedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Total_pkey" PRIMARY KEY ("userId","period")
);

-- CreateTable
CREATE TABLE "Best" (
    "userId" TEXT NOT NULL,
    "problemId" INTEGER NOT NULL,
    "language" TEXT NOT NULL,
    "measure" TEXT NOT NULL,
    "value" INTEGER NOT NULL,
    "submissionId" INTEGER NOT NULL,
    "submittedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Best_pkey" PRIMARY KEY ("userId","problemId","language","measure")
);

-- CreateTable
CREATE TABLE "ProblemCounts" (
    "problemId" INTEGER NOT NULL,
    "judged" INTEGER NOT NULL,
    "accepted" INTEGER NOT NULL,

    CONSTRAINT "ProblemCounts_pkey" PRIMARY KEY ("problemId")
);

-- CreateTable
CREATE TABLE "ProblemSet" (
    "id" SERIAL NOT NULL,
    "title" TEXT NOT NULL,
    "opensAt" TIMESTAMP(3) NOT NULL,
    "dueAt" TIMESTAMP(3),

    CONSTRAINT "ProblemSet_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "SetProblem" (
    "setId" INTEGER NOT NULL,
    "problemId" INTEGER NOT NULL,
    "position" INTEGER NOT NULL,

    CONSTRAINT "SetProblem_pkey" PRIMARY KEY ("setId","problemId")
);

-- CreateIndex
CREATE INDEX "Total_period_points_reachedAt_username_idx" ON "Total"("period", "points" DESC, "reachedAt", "username");

-- CreateIndex
CREATE INDEX "Best_problemId_measure_language_value_submissionId_idx" ON "Best"("problemId", "measure", "language", "value", "submissionId");

-- CreateIndex
CREATE INDEX "SetProblem_problemId_idx" ON "SetProblem"("problemId");

-- CreateIndex
CREATE INDEX "Standing_problemId_isRanked_judged_accepted_idx" ON "Standing"("problemId", "isRanked", "judged", "accepted");

-- AddForeignKey
ALTER TABLE "Total" ADD CONSTRAINT "Total_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Best" ADD CONSTRAINT "Best_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Best" ADD CONSTRAINT "Best_problemId_fkey" FOREIGN KEY ("problemId") REFERENCES "Problem"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ProblemCounts" ADD CONSTRAINT "ProblemCounts_problemId_fkey" FOREIGN KEY ("problemId") REFERENCES "Problem"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SetProblem" ADD CONSTRAINT "SetProblem_setId_fkey" FOREIGN KEY ("setId") REFERENCES "ProblemSet"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SetProblem" ADD CONSTRAINT "SetProblem_problemId_fkey" FOREIGN KEY ("problemId") REFERENCES "Problem"("id") ON DELETE CASCADE ON UPDATE CASCADE;
