-- CreateTable
CREATE TABLE "ExamActivity" (
    "setId" INTEGER NOT NULL,
    "userId" TEXT NOT NULL,
    "activeAt" DATETIME NOT NULL,

    PRIMARY KEY ("setId", "userId"),
    CONSTRAINT "ExamActivity_setId_fkey" FOREIGN KEY ("setId") REFERENCES "ProblemSet" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "ExamActivity_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_Draft" (
    "userId" TEXT NOT NULL,
    "problemId" INTEGER NOT NULL,
    "examId" INTEGER NOT NULL DEFAULT 0,
    "language" TEXT NOT NULL,
    "source" TEXT NOT NULL,
    "revision" INTEGER NOT NULL DEFAULT 1,
    "updatedAt" DATETIME NOT NULL,
    "sourceInTime" TEXT,
    "savedInTimeAt" DATETIME,

    PRIMARY KEY ("userId", "problemId", "examId", "language"),
    CONSTRAINT "Draft_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Draft_problemId_fkey" FOREIGN KEY ("problemId") REFERENCES "Problem" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_Draft" ("language", "problemId", "revision", "source", "updatedAt", "userId") SELECT "language", "problemId", "revision", "source", "updatedAt", "userId" FROM "Draft";
DROP TABLE "Draft";
ALTER TABLE "new_Draft" RENAME TO "Draft";
CREATE INDEX "Draft_examId_userId_updatedAt_idx" ON "Draft"("examId", "userId", "updatedAt");
CREATE TABLE "new_DraftVersion" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "userId" TEXT NOT NULL,
    "problemId" INTEGER NOT NULL,
    "examId" INTEGER NOT NULL DEFAULT 0,
    "language" TEXT NOT NULL,
    "source" TEXT NOT NULL,
    "reason" TEXT NOT NULL,
    "keptAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "DraftVersion_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "DraftVersion_problemId_fkey" FOREIGN KEY ("problemId") REFERENCES "Problem" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_DraftVersion" ("id", "keptAt", "language", "problemId", "reason", "source", "userId") SELECT "id", "keptAt", "language", "problemId", "reason", "source", "userId" FROM "DraftVersion";
DROP TABLE "DraftVersion";
ALTER TABLE "new_DraftVersion" RENAME TO "DraftVersion";
CREATE INDEX "DraftVersion_userId_problemId_language_idx" ON "DraftVersion"("userId", "problemId", "language");
CREATE TABLE "new_RunInputs" (
    "userId" TEXT NOT NULL,
    "problemId" INTEGER NOT NULL,
    "examId" INTEGER NOT NULL DEFAULT 0,
    "inputs" TEXT NOT NULL,
    "revision" INTEGER NOT NULL DEFAULT 1,
    "isCarriedOver" BOOLEAN NOT NULL DEFAULT false,

    PRIMARY KEY ("userId", "problemId", "examId"),
    CONSTRAINT "RunInputs_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "RunInputs_problemId_fkey" FOREIGN KEY ("problemId") REFERENCES "Problem" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_RunInputs" ("inputs", "problemId", "revision", "userId") SELECT "inputs", "problemId", "revision", "userId" FROM "RunInputs";
DROP TABLE "RunInputs";
ALTER TABLE "new_RunInputs" RENAME TO "RunInputs";
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

-- CreateIndex
CREATE INDEX "ExamActivity_userId_idx" ON "ExamActivity"("userId");
