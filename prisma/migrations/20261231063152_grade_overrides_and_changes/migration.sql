-- CreateTable
CREATE TABLE "GradeOverride" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "setId" INTEGER NOT NULL,
    "userId" TEXT NOT NULL,
    "score" REAL,
    "reason" TEXT NOT NULL,
    "givenBy" TEXT NOT NULL,
    "givenAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "GradeOverride_setId_fkey" FOREIGN KEY ("setId") REFERENCES "ProblemSet" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "GradeOverride_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "GradeChange" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "rejudgeId" INTEGER NOT NULL,
    "setId" INTEGER NOT NULL,
    "userId" TEXT NOT NULL,
    "before" REAL NOT NULL,
    "after" REAL NOT NULL,
    "changedAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "GradeChange_rejudgeId_fkey" FOREIGN KEY ("rejudgeId") REFERENCES "Rejudge" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "GradeChange_setId_fkey" FOREIGN KEY ("setId") REFERENCES "ProblemSet" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "GradeChange_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE INDEX "GradeOverride_userId_idx" ON "GradeOverride"("userId");

-- CreateIndex
CREATE UNIQUE INDEX "GradeOverride_setId_userId_key" ON "GradeOverride"("setId", "userId");

-- CreateIndex
CREATE INDEX "GradeChange_userId_idx" ON "GradeChange"("userId");

-- CreateIndex
CREATE INDEX "GradeChange_rejudgeId_idx" ON "GradeChange"("rejudgeId");

-- CreateIndex
CREATE UNIQUE INDEX "GradeChange_setId_userId_rejudgeId_key" ON "GradeChange"("setId", "userId", "rejudgeId");
