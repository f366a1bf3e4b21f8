-- AlterTable
ALTER TABLE "BuiltInProblem" ADD COLUMN     "stamp" TEXT;

-- CreateTable
CREATE TABLE "PendingFolder" (
    "folder" TEXT NOT NULL,
    "failure" TEXT,

    CONSTRAINT "PendingFolder_pkey" PRIMARY KEY ("folder")
);

-- CreateTable
CREATE TABLE "BuiltInTrack" (
    "slug" TEXT NOT NULL,
    "trackId" INTEGER,

    CONSTRAINT "BuiltInTrack_pkey" PRIMARY KEY ("slug")
);

-- CreateTable
CREATE TABLE "Track" (
    "id" SERIAL NOT NULL,
    "slug" TEXT NOT NULL,
    "revision" INTEGER NOT NULL DEFAULT 1,
    "position" INTEGER NOT NULL,

    CONSTRAINT "Track_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "TrackText" (
    "trackId" INTEGER NOT NULL,
    "locale" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "description" TEXT NOT NULL,

    CONSTRAINT "TrackText_pkey" PRIMARY KEY ("trackId","locale")
);

-- CreateTable
CREATE TABLE "TrackProblem" (
    "trackId" INTEGER NOT NULL,
    "problemId" INTEGER NOT NULL,
    "position" INTEGER NOT NULL,

    CONSTRAINT "TrackProblem_pkey" PRIMARY KEY ("trackId","problemId")
);

-- CreateIndex
CREATE UNIQUE INDEX "BuiltInTrack_trackId_key" ON "BuiltInTrack"("trackId");

-- CreateIndex
CREATE UNIQUE INDEX "Track_slug_key" ON "Track"("slug");

-- CreateIndex
CREATE INDEX "TrackProblem_problemId_idx" ON "TrackProblem"("problemId");

-- AddForeignKey
ALTER TABLE "BuiltInTrack" ADD CONSTRAINT "BuiltInTrack_trackId_fkey" FOREIGN KEY ("trackId") REFERENCES "Track"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TrackText" ADD CONSTRAINT "TrackText_trackId_fkey" FOREIGN KEY ("trackId") REFERENCES "Track"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TrackProblem" ADD CONSTRAINT "TrackProblem_trackId_fkey" FOREIGN KEY ("trackId") REFERENCES "Track"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TrackProblem" ADD CONSTRAINT "TrackProblem_problemId_fkey" FOREIGN KEY ("problemId") REFERENCES "Problem"("id") ON DELETE CASCADE ON UPDATE CASCADE;
