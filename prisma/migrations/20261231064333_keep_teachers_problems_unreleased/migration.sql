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
    "needsRelease" BOOLEAN NOT NULL DEFAULT false,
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
INSERT INTO "new_Problem" ("authorId", "counterexamplesFromTests", "createdAt", "difficulty", "editedAt", "id", "isReleased", "origin", "points", "position", "revision", "slug", "state", "uuid") SELECT "authorId", "counterexamplesFromTests", "createdAt", "difficulty", "editedAt", "id", "isReleased", "origin", "points", "position", "revision", "slug", "state", "uuid" FROM "Problem";
DROP TABLE "Problem";
ALTER TABLE "new_Problem" RENAME TO "Problem";
CREATE UNIQUE INDEX "Problem_slug_key" ON "Problem"("slug");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;
