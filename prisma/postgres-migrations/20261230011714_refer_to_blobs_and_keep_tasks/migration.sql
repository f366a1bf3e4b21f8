-- CreateEnum
CREATE TYPE "TaskStatus" AS ENUM ('running', 'done', 'failed', 'cancelled');

-- CreateTable
CREATE TABLE "VersionBlob" (
    "versionId" INTEGER NOT NULL,
    "hash" TEXT NOT NULL,

    CONSTRAINT "VersionBlob_pkey" PRIMARY KEY ("versionId","hash")
);

-- CreateTable
CREATE TABLE "BatchBlob" (
    "batchId" TEXT NOT NULL,
    "hash" TEXT NOT NULL,

    CONSTRAINT "BatchBlob_pkey" PRIMARY KEY ("batchId","hash")
);

-- CreateTable
CREATE TABLE "JobBlob" (
    "jobId" TEXT NOT NULL,
    "hash" TEXT NOT NULL,

    CONSTRAINT "JobBlob_pkey" PRIMARY KEY ("jobId","hash")
);

-- CreateTable
CREATE TABLE "TaskBlob" (
    "taskId" INTEGER NOT NULL,
    "hash" TEXT NOT NULL,

    CONSTRAINT "TaskBlob_pkey" PRIMARY KEY ("taskId","hash")
);

-- CreateTable
CREATE TABLE "Task" (
    "id" SERIAL NOT NULL,
    "kind" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "problemId" INTEGER,
    "locale" TEXT NOT NULL,
    "fileName" TEXT,
    "input" TEXT,
    "status" "TaskStatus" NOT NULL DEFAULT 'running',
    "done" INTEGER NOT NULL DEFAULT 0,
    "total" INTEGER,
    "attempt" INTEGER NOT NULL DEFAULT 1,
    "leasedUntil" TIMESTAMP(3) NOT NULL,
    "isDismissed" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "endedAt" TIMESTAMP(3),
    "failure" TEXT,
    "result" TEXT,

    CONSTRAINT "Task_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "VersionBlob_hash_idx" ON "VersionBlob"("hash");

-- CreateIndex
CREATE INDEX "BatchBlob_hash_idx" ON "BatchBlob"("hash");

-- CreateIndex
CREATE INDEX "JobBlob_hash_idx" ON "JobBlob"("hash");

-- CreateIndex
CREATE INDEX "TaskBlob_hash_idx" ON "TaskBlob"("hash");

-- CreateIndex
CREATE INDEX "Task_status_idx" ON "Task"("status");

-- CreateIndex
CREATE INDEX "Task_userId_isDismissed_idx" ON "Task"("userId", "isDismissed");

-- CreateIndex
CREATE INDEX "ProblemImage_hash_idx" ON "ProblemImage"("hash");

-- CreateIndex
CREATE INDEX "SuggestedTest_inputHash_idx" ON "SuggestedTest"("inputHash");

-- AddForeignKey
ALTER TABLE "VersionBlob" ADD CONSTRAINT "VersionBlob_versionId_fkey" FOREIGN KEY ("versionId") REFERENCES "ProblemVersion"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "VersionBlob" ADD CONSTRAINT "VersionBlob_hash_fkey" FOREIGN KEY ("hash") REFERENCES "Blob"("hash") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "BatchBlob" ADD CONSTRAINT "BatchBlob_batchId_fkey" FOREIGN KEY ("batchId") REFERENCES "TestBatch"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "BatchBlob" ADD CONSTRAINT "BatchBlob_hash_fkey" FOREIGN KEY ("hash") REFERENCES "Blob"("hash") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "JobBlob" ADD CONSTRAINT "JobBlob_jobId_fkey" FOREIGN KEY ("jobId") REFERENCES "Job"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "JobBlob" ADD CONSTRAINT "JobBlob_hash_fkey" FOREIGN KEY ("hash") REFERENCES "Blob"("hash") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TaskBlob" ADD CONSTRAINT "TaskBlob_taskId_fkey" FOREIGN KEY ("taskId") REFERENCES "Task"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TaskBlob" ADD CONSTRAINT "TaskBlob_hash_fkey" FOREIGN KEY ("hash") REFERENCES "Blob"("hash") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Task" ADD CONSTRAINT "Task_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Task" ADD CONSTRAINT "Task_problemId_fkey" FOREIGN KEY ("problemId") REFERENCES "Problem"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Whatever names a blob in JSON so far. It is read as text, since jsonb refuses a NUL.
INSERT INTO "VersionBlob" ("versionId", "hash")
SELECT DISTINCT v."id", b."hash"
FROM "ProblemVersion" v, regexp_matches(v."programs", '"([0-9a-f]{64})"', 'g') hit JOIN "Blob" b ON b."hash" = hit[1];

INSERT INTO "BatchBlob" ("batchId", "hash")
SELECT DISTINCT t."id", b."hash"
FROM "TestBatch" t, regexp_matches(t."tests", '"([0-9a-f]{64})"', 'g') hit JOIN "Blob" b ON b."hash" = hit[1];

INSERT INTO "JobBlob" ("jobId", "hash")
SELECT DISTINCT j."id", b."hash"
FROM "Job" j, regexp_matches(j."payload", '"([0-9a-f]{64})"', 'g') hit JOIN "Blob" b ON b."hash" = hit[1];
