-- CreateTable
CREATE TABLE "RunInputs" (
    "userId" TEXT NOT NULL,
    "problemId" INTEGER NOT NULL,
    "inputs" TEXT NOT NULL,

    PRIMARY KEY ("userId", "problemId"),
    CONSTRAINT "RunInputs_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "RunInputs_problemId_fkey" FOREIGN KEY ("problemId") REFERENCES "Problem" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "EditorialOpening" (
    "userId" TEXT NOT NULL,
    "problemId" INTEGER NOT NULL,
    "openedAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,

    PRIMARY KEY ("userId", "problemId"),
    CONSTRAINT "EditorialOpening_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "EditorialOpening_problemId_fkey" FOREIGN KEY ("problemId") REFERENCES "Problem" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Search" (
    "judgementId" TEXT NOT NULL PRIMARY KEY,
    "resultHash" TEXT NOT NULL,
    "mistake" TEXT,
    CONSTRAINT "Search_judgementId_fkey" FOREIGN KEY ("judgementId") REFERENCES "Judgement" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Search_resultHash_fkey" FOREIGN KEY ("resultHash") REFERENCES "Blob" ("hash") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "SuggestedTest" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "problemId" INTEGER NOT NULL,
    "inputHash" TEXT NOT NULL,
    "userId" TEXT,
    "isOpen" BOOLEAN NOT NULL DEFAULT true,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "SuggestedTest_problemId_fkey" FOREIGN KEY ("problemId") REFERENCES "Problem" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "SuggestedTest_inputHash_fkey" FOREIGN KEY ("inputHash") REFERENCES "Blob" ("hash") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "SuggestedTest_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);

-- CreateIndex
CREATE UNIQUE INDEX "SuggestedTest_problemId_inputHash_key" ON "SuggestedTest"("problemId", "inputHash");
