-- CreateTable
CREATE TABLE "Total" (
    "userId" TEXT NOT NULL,
    "period" TEXT NOT NULL,
    "username" TEXT NOT NULL,
    "points" INTEGER NOT NULL,
    "solved" INTEGER NOT NULL,
    "reachedAt" DATETIME NOT NULL,

    PRIMARY KEY ("userId", "period"),
    CONSTRAINT "Total_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Best" (
    "userId" TEXT NOT NULL,
    "problemId" INTEGER NOT NULL,
    "language" TEXT NOT NULL,
    "measure" TEXT NOT NULL,
    "value" INTEGER NOT NULL,
    "submissionId" INTEGER NOT NULL,
    "submittedAt" DATETIME NOT NULL,

    PRIMARY KEY ("userId", "problemId", "language", "measure"),
    CONSTRAINT "Best_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Best_problemId_fkey" FOREIGN KEY ("problemId") REFERENCES "Problem" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "ProblemCounts" (
    "problemId" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "judged" INTEGER NOT NULL,
    "accepted" INTEGER NOT NULL,
    CONSTRAINT "ProblemCounts_problemId_fkey" FOREIGN KEY ("problemId") REFERENCES "Problem" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "ProblemSet" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "title" TEXT NOT NULL,
    "opensAt" DATETIME NOT NULL,
    "dueAt" DATETIME
);

-- CreateTable
CREATE TABLE "SetProblem" (
    "setId" INTEGER NOT NULL,
    "problemId" INTEGER NOT NULL,
    "position" INTEGER NOT NULL,

    PRIMARY KEY ("setId", "problemId"),
    CONSTRAINT "SetProblem_setId_fkey" FOREIGN KEY ("setId") REFERENCES "ProblemSet" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "SetProblem_problemId_fkey" FOREIGN KEY ("problemId") REFERENCES "Problem" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_Standing" (
    "userId" TEXT NOT NULL,
    "problemId" INTEGER NOT NULL,
    "judged" INTEGER NOT NULL,
    "accepted" INTEGER NOT NULL,
    "solvedAt" DATETIME,
    "tries" INTEGER NOT NULL DEFAULT 0,
    "isRanked" BOOLEAN NOT NULL DEFAULT true,

    PRIMARY KEY ("userId", "problemId"),
    CONSTRAINT "Standing_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Standing_problemId_fkey" FOREIGN KEY ("problemId") REFERENCES "Problem" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_Standing" ("accepted", "judged", "problemId", "solvedAt", "userId") SELECT "accepted", "judged", "problemId", "solvedAt", "userId" FROM "Standing";
DROP TABLE "Standing";
ALTER TABLE "new_Standing" RENAME TO "Standing";
CREATE INDEX "Standing_problemId_isRanked_judged_accepted_idx" ON "Standing"("problemId", "isRanked", "judged", "accepted");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

-- CreateIndex
CREATE INDEX "Total_period_points_reachedAt_username_idx" ON "Total"("period", "points" DESC, "reachedAt", "username");

-- CreateIndex
CREATE INDEX "Best_problemId_measure_language_value_submissionId_idx" ON "Best"("problemId", "measure", "language", "value", "submissionId");

-- CreateIndex
CREATE INDEX "SetProblem_problemId_idx" ON "SetProblem"("problemId");
