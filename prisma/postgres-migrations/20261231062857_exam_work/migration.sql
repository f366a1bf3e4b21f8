-- AlterTable
ALTER TABLE "Draft" DROP CONSTRAINT "Draft_pkey",
ADD COLUMN     "examId" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "savedInTimeAt" TIMESTAMP(3),
ADD COLUMN     "sourceInTime" TEXT,
ADD CONSTRAINT "Draft_pkey" PRIMARY KEY ("userId", "problemId", "examId", "language");

-- AlterTable
ALTER TABLE "DraftVersion" ADD COLUMN     "examId" INTEGER NOT NULL DEFAULT 0;

-- AlterTable
ALTER TABLE "RunInputs" DROP CONSTRAINT "RunInputs_pkey",
ADD COLUMN     "examId" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "isCarriedOver" BOOLEAN NOT NULL DEFAULT false,
ADD CONSTRAINT "RunInputs_pkey" PRIMARY KEY ("userId", "problemId", "examId");

-- CreateTable
CREATE TABLE "ExamActivity" (
    "setId" INTEGER NOT NULL,
    "userId" TEXT NOT NULL,
    "activeAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "ExamActivity_pkey" PRIMARY KEY ("setId","userId")
);

-- CreateIndex
CREATE INDEX "ExamActivity_userId_idx" ON "ExamActivity"("userId");

-- CreateIndex
CREATE INDEX "Draft_examId_userId_updatedAt_idx" ON "Draft"("examId", "userId", "updatedAt");

-- AddForeignKey
ALTER TABLE "ExamActivity" ADD CONSTRAINT "ExamActivity_setId_fkey" FOREIGN KEY ("setId") REFERENCES "ProblemSet"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ExamActivity" ADD CONSTRAINT "ExamActivity_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;
