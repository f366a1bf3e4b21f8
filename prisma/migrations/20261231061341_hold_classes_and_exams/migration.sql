-- CreateTable
CREATE TABLE "Classroom" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "name" TEXT NOT NULL,
    "joinCode" TEXT,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "archivedAt" DATETIME
);

-- CreateTable
CREATE TABLE "Membership" (
    "classId" INTEGER NOT NULL,
    "userId" TEXT NOT NULL,
    "role" TEXT NOT NULL DEFAULT 'learner',
    "studentNumber" TEXT NOT NULL DEFAULT '',
    "fullName" TEXT NOT NULL DEFAULT '',
    "joinedAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,

    PRIMARY KEY ("classId", "userId"),
    CONSTRAINT "Membership_classId_fkey" FOREIGN KEY ("classId") REFERENCES "Classroom" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Membership_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "ClassRelease" (
    "classId" INTEGER NOT NULL,
    "problemId" INTEGER NOT NULL,

    PRIMARY KEY ("classId", "problemId"),
    CONSTRAINT "ClassRelease_classId_fkey" FOREIGN KEY ("classId") REFERENCES "Classroom" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "ClassRelease_problemId_fkey" FOREIGN KEY ("problemId") REFERENCES "Problem" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Extension" (
    "setId" INTEGER NOT NULL,
    "userId" TEXT NOT NULL,
    "dueAt" DATETIME,
    "extraMinutes" INTEGER NOT NULL DEFAULT 0,
    "reason" TEXT NOT NULL DEFAULT '',
    "grantedBy" TEXT NOT NULL,
    "grantedAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,

    PRIMARY KEY ("setId", "userId"),
    CONSTRAINT "Extension_setId_fkey" FOREIGN KEY ("setId") REFERENCES "ProblemSet" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Extension_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Sitting" (
    "setId" INTEGER NOT NULL,
    "userId" TEXT NOT NULL,
    "startedAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,

    PRIMARY KEY ("setId", "userId"),
    CONSTRAINT "Sitting_setId_fkey" FOREIGN KEY ("setId") REFERENCES "ProblemSet" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Sitting_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_Problem" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "slug" TEXT NOT NULL,
    "uuid" TEXT NOT NULL,
    "revision" INTEGER NOT NULL DEFAULT 1,
    "state" TEXT NOT NULL DEFAULT 'draft',
    "isReleased" BOOLEAN NOT NULL DEFAULT false,
    "authorId" TEXT,
    "position" INTEGER NOT NULL,
    "difficulty" TEXT NOT NULL,
    "points" INTEGER NOT NULL,
    "origin" TEXT,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "editedAt" DATETIME,
    "counterexamplesFromTests" BOOLEAN NOT NULL DEFAULT false,
    CONSTRAINT "Problem_authorId_fkey" FOREIGN KEY ("authorId") REFERENCES "User" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);
INSERT INTO "new_Problem" ("counterexamplesFromTests", "createdAt", "difficulty", "editedAt", "id", "isReleased", "origin", "points", "position", "revision", "slug", "state", "uuid") SELECT "counterexamplesFromTests", "createdAt", "difficulty", "editedAt", "id", "isReleased", "origin", "points", "position", "revision", "slug", "state", "uuid" FROM "Problem";
DROP TABLE "Problem";
ALTER TABLE "new_Problem" RENAME TO "Problem";
CREATE UNIQUE INDEX "Problem_slug_key" ON "Problem"("slug");
CREATE TABLE "new_ProblemSet" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "revision" INTEGER NOT NULL DEFAULT 1,
    "title" TEXT NOT NULL,
    "classId" INTEGER,
    "kind" TEXT NOT NULL DEFAULT 'homework',
    "opensAt" DATETIME NOT NULL,
    "dueAt" DATETIME,
    "extendedTo" DATETIME,
    "durationMinutes" INTEGER,
    "releasedAt" DATETIME,
    "countsEarlierWork" BOOLEAN NOT NULL DEFAULT true,
    "latePenaltyPercent" INTEGER NOT NULL DEFAULT 100,
    "isPenaltyDaily" BOOLEAN NOT NULL DEFAULT false,
    "weight" REAL NOT NULL DEFAULT 1,
    "languages" TEXT NOT NULL DEFAULT 'null',
    "helpOff" TEXT NOT NULL DEFAULT '[]',
    CONSTRAINT "ProblemSet_classId_fkey" FOREIGN KEY ("classId") REFERENCES "Classroom" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_ProblemSet" ("dueAt", "id", "opensAt", "revision", "title") SELECT "dueAt", "id", "opensAt", "revision", "title" FROM "ProblemSet";
DROP TABLE "ProblemSet";
ALTER TABLE "new_ProblemSet" RENAME TO "ProblemSet";
CREATE INDEX "ProblemSet_classId_idx" ON "ProblemSet"("classId");
CREATE TABLE "new_Submission" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "userId" TEXT NOT NULL,
    "problemId" INTEGER NOT NULL,
    "language" TEXT NOT NULL,
    "sourceHash" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "requestKey" TEXT,
    "isSealed" BOOLEAN NOT NULL DEFAULT false,
    "currentId" TEXT,
    "judgedOn" INTEGER,
    "isWrong" BOOLEAN NOT NULL DEFAULT false,
    "mistake" TEXT,
    CONSTRAINT "Submission_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Submission_problemId_fkey" FOREIGN KEY ("problemId") REFERENCES "Problem" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Submission_sourceHash_fkey" FOREIGN KEY ("sourceHash") REFERENCES "Blob" ("hash") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "Submission_currentId_fkey" FOREIGN KEY ("currentId") REFERENCES "Judgement" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);
INSERT INTO "new_Submission" ("createdAt", "currentId", "id", "isWrong", "judgedOn", "language", "mistake", "problemId", "requestKey", "sourceHash", "userId") SELECT "createdAt", "currentId", "id", "isWrong", "judgedOn", "language", "mistake", "problemId", "requestKey", "sourceHash", "userId" FROM "Submission";
DROP TABLE "Submission";
ALTER TABLE "new_Submission" RENAME TO "Submission";
CREATE UNIQUE INDEX "Submission_currentId_key" ON "Submission"("currentId");
CREATE INDEX "Submission_userId_problemId_id_idx" ON "Submission"("userId", "problemId", "id");
CREATE INDEX "Submission_userId_id_idx" ON "Submission"("userId", "id");
CREATE INDEX "Submission_problemId_id_idx" ON "Submission"("problemId", "id");
CREATE INDEX "Submission_problemId_judgedOn_idx" ON "Submission"("problemId", "judgedOn");
CREATE INDEX "Submission_problemId_isWrong_mistake_userId_idx" ON "Submission"("problemId", "isWrong", "mistake", "userId");
CREATE INDEX "Submission_language_id_idx" ON "Submission"("language", "id");
CREATE INDEX "Submission_sourceHash_idx" ON "Submission"("sourceHash");
CREATE UNIQUE INDEX "Submission_userId_requestKey_key" ON "Submission"("userId", "requestKey");
CREATE TABLE "new_User" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "username" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "displayUsername" TEXT,
    "email" TEXT NOT NULL,
    "emailVerified" BOOLEAN NOT NULL DEFAULT false,
    "image" TEXT,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" DATETIME NOT NULL,
    "role" TEXT NOT NULL DEFAULT 'learner',
    "suspendedAt" DATETIME,
    "sharesCode" BOOLEAN NOT NULL DEFAULT true,
    "isEnrolled" BOOLEAN NOT NULL DEFAULT false,
    "showsName" BOOLEAN NOT NULL DEFAULT false,
    "hidesTags" BOOLEAN NOT NULL DEFAULT false,
    "viaTokensOf" TEXT NOT NULL DEFAULT '[]',
    "createdForId" INTEGER,
    CONSTRAINT "User_createdForId_fkey" FOREIGN KEY ("createdForId") REFERENCES "Classroom" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);
INSERT INTO "new_User" ("createdAt", "displayUsername", "email", "emailVerified", "hidesTags", "id", "image", "isEnrolled", "name", "role", "sharesCode", "showsName", "suspendedAt", "updatedAt", "username", "viaTokensOf") SELECT "createdAt", "displayUsername", "email", "emailVerified", "hidesTags", "id", "image", "isEnrolled", "name", "role", "sharesCode", "showsName", "suspendedAt", "updatedAt", "username", "viaTokensOf" FROM "User";
DROP TABLE "User";
ALTER TABLE "new_User" RENAME TO "User";
CREATE UNIQUE INDEX "User_username_key" ON "User"("username");
CREATE UNIQUE INDEX "User_email_key" ON "User"("email");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

-- CreateIndex
CREATE UNIQUE INDEX "Classroom_joinCode_key" ON "Classroom"("joinCode");

-- CreateIndex
CREATE INDEX "Membership_userId_idx" ON "Membership"("userId");

-- CreateIndex
CREATE INDEX "ClassRelease_problemId_idx" ON "ClassRelease"("problemId");

-- CreateIndex
CREATE INDEX "Extension_userId_idx" ON "Extension"("userId");

-- CreateIndex
CREATE INDEX "Sitting_userId_idx" ON "Sitting"("userId");
