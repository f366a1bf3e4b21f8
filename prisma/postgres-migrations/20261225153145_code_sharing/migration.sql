-- AlterTable
ALTER TABLE "User" ADD COLUMN     "sharesCode" BOOLEAN NOT NULL DEFAULT true;
