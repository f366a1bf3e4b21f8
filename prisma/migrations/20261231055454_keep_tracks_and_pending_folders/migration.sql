-- AlterTable
ALTER TABLE "BuiltInProblem" ADD COLUMN "stamp" TEXT;

-- CreateTable
CREATE TABLE "PendingFolder" (
    "folder" TEXT NOT NULL PRIMARY KEY,
    "failure" TEXT
);

-- CreateTable
CREATE TABLE "BuiltInTrack" (
    "slug" TEXT NOT NULL PRIMARY KEY,
    "trackId" INTEGER,
    CONSTRAINT "BuiltInTrack_trackId_fkey" FOREIGN KEY ("trackId") REFERENCES "Track" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Track" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "slug" TEXT NOT NULL,
    "revision" INTEGER NOT NULL DEFAULT 1,
    "position" INTEGER NOT NULL
);

-- CreateTable
CREATE TABLE "TrackText" (
    "trackId" INTEGER NOT NULL,
    "locale" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "description" TEXT NOT NULL,

    PRIMARY KEY ("trackId", "locale"),
    CONSTRAINT "TrackText_trackId_fkey" FOREIGN KEY ("trackId") REFERENCES "Track" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "TrackProblem" (
    "trackId" INTEGER NOT NULL,
    "problemId" INTEGER NOT NULL,
    "position" INTEGER NOT NULL,

    PRIMARY KEY ("trackId", "problemId"),
    CONSTRAINT "TrackProblem_trackId_fkey" FOREIGN KEY ("trackId") REFERENCES "Track" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "TrackProblem_problemId_fkey" FOREIGN KEY ("problemId") REFERENCES "Problem" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE UNIQUE INDEX "BuiltInTrack_trackId_key" ON "BuiltInTrack"("trackId");

-- CreateIndex
CREATE UNIQUE INDEX "Track_slug_key" ON "Track"("slug");

-- CreateIndex
CREATE INDEX "TrackProblem_problemId_idx" ON "TrackProblem"("problemId");
