-- AlterTable
ALTER TABLE "Problem" ADD COLUMN     "needsRelease" BOOLEAN NOT NULL DEFAULT false;
