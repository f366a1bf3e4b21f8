-- CreateTable
CREATE TABLE "Growth" (
    "judgementId" TEXT NOT NULL PRIMARY KEY,
    "result" TEXT NOT NULL,
    CONSTRAINT "Growth_judgementId_fkey" FOREIGN KEY ("judgementId") REFERENCES "Judgement" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
