-- CreateTable
CREATE TABLE "VersionBlob" (
    "versionId" INTEGER NOT NULL,
    "hash" TEXT NOT NULL,

    PRIMARY KEY ("versionId", "hash"),
    CONSTRAINT "VersionBlob_versionId_fkey" FOREIGN KEY ("versionId") REFERENCES "ProblemVersion" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "VersionBlob_hash_fkey" FOREIGN KEY ("hash") REFERENCES "Blob" ("hash") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "BatchBlob" (
    "batchId" TEXT NOT NULL,
    "hash" TEXT NOT NULL,

    PRIMARY KEY ("batchId", "hash"),
    CONSTRAINT "BatchBlob_batchId_fkey" FOREIGN KEY ("batchId") REFERENCES "TestBatch" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "BatchBlob_hash_fkey" FOREIGN KEY ("hash") REFERENCES "Blob" ("hash") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "JobBlob" (
    "jobId" TEXT NOT NULL,
    "hash" TEXT NOT NULL,

    PRIMARY KEY ("jobId", "hash"),
    CONSTRAINT "JobBlob_jobId_fkey" FOREIGN KEY ("jobId") REFERENCES "Job" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "JobBlob_hash_fkey" FOREIGN KEY ("hash") REFERENCES "Blob" ("hash") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "TaskBlob" (
    "taskId" INTEGER NOT NULL,
    "hash" TEXT NOT NULL,

    PRIMARY KEY ("taskId", "hash"),
    CONSTRAINT "TaskBlob_taskId_fkey" FOREIGN KEY ("taskId") REFERENCES "Task" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "TaskBlob_hash_fkey" FOREIGN KEY ("hash") REFERENCES "Blob" ("hash") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Task" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "kind" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "problemId" INTEGER,
    "locale" TEXT NOT NULL,
    "fileName" TEXT,
    "input" TEXT,
    "status" TEXT NOT NULL DEFAULT 'running',
    "done" INTEGER NOT NULL DEFAULT 0,
    "total" INTEGER,
    "attempt" INTEGER NOT NULL DEFAULT 1,
    "leasedUntil" DATETIME NOT NULL,
    "isDismissed" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "endedAt" DATETIME,
    "failure" TEXT,
    "result" TEXT,
    CONSTRAINT "Task_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Task_problemId_fkey" FOREIGN KEY ("problemId") REFERENCES "Problem" ("id") ON DELETE CASCADE ON UPDATE CASCADE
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

-- Whatever names a blob in JSON so far.
INSERT INTO "VersionBlob" ("versionId", "hash")
SELECT DISTINCT v."id", b."hash"
FROM "ProblemVersion" v, json_tree(v."programs") node CROSS JOIN "Blob" b ON b."hash" = node."atom";

INSERT INTO "BatchBlob" ("batchId", "hash")
SELECT DISTINCT t."id", b."hash"
FROM "TestBatch" t, json_tree(t."tests") node CROSS JOIN "Blob" b ON b."hash" = node."atom";

INSERT INTO "JobBlob" ("jobId", "hash")
SELECT DISTINCT j."id", b."hash"
FROM "Job" j, json_tree(j."payload") node CROSS JOIN "Blob" b ON b."hash" = node."atom";
