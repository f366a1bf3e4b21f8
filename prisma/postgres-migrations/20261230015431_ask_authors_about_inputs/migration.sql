-- AlterTable
ALTER TABLE "Problem" ADD COLUMN "counterexamplesFromTests" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "InputReport" (
    "id" SERIAL NOT NULL,
    "problemId" INTEGER NOT NULL,
    "version" INTEGER NOT NULL,
    "inputHash" TEXT NOT NULL,
    "userId" TEXT,
    "comment" TEXT NOT NULL DEFAULT '',
    "solution" TEXT,
    "answers" TEXT NOT NULL DEFAULT 'null',
    "isOpen" BOOLEAN NOT NULL DEFAULT true,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "InputReport_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "PropertyDecision" (
    "problemId" INTEGER NOT NULL,
    "property" TEXT NOT NULL,
    "isKept" BOOLEAN NOT NULL,

    CONSTRAINT "PropertyDecision_pkey" PRIMARY KEY ("problemId","property")
);

-- CreateIndex
CREATE INDEX "InputReport_inputHash_idx" ON "InputReport"("inputHash");

-- CreateIndex
CREATE INDEX "InputReport_userId_idx" ON "InputReport"("userId");

-- CreateIndex
CREATE UNIQUE INDEX "InputReport_problemId_userId_inputHash_key" ON "InputReport"("problemId", "userId", "inputHash");

-- CreateIndex
CREATE UNIQUE INDEX "InputReport_problemId_solution_version_key" ON "InputReport"("problemId", "solution", "version");

-- AddForeignKey
ALTER TABLE "InputReport" ADD CONSTRAINT "InputReport_problemId_fkey" FOREIGN KEY ("problemId") REFERENCES "Problem"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "InputReport" ADD CONSTRAINT "InputReport_inputHash_fkey" FOREIGN KEY ("inputHash") REFERENCES "Blob"("hash") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "InputReport" ADD CONSTRAINT "InputReport_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PropertyDecision" ADD CONSTRAINT "PropertyDecision_problemId_fkey" FOREIGN KEY ("problemId") REFERENCES "Problem"("id") ON DELETE CASCADE ON UPDATE CASCADE;
