-- CreateTable
CREATE TABLE "FormerMembership" (
    "classId" INTEGER NOT NULL,
    "userId" TEXT NOT NULL,
    "studentNumber" TEXT NOT NULL,
    "fullName" TEXT NOT NULL,

    CONSTRAINT "FormerMembership_pkey" PRIMARY KEY ("classId","userId")
);

-- CreateIndex
CREATE INDEX "FormerMembership_userId_idx" ON "FormerMembership"("userId");

-- AddForeignKey
ALTER TABLE "FormerMembership" ADD CONSTRAINT "FormerMembership_classId_fkey" FOREIGN KEY ("classId") REFERENCES "Classroom"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "FormerMembership" ADD CONSTRAINT "FormerMembership_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;
