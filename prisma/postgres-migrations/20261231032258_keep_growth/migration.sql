-- CreateTable
CREATE TABLE "Growth" (
    "judgementId" TEXT NOT NULL,
    "result" TEXT NOT NULL,

    CONSTRAINT "Growth_pkey" PRIMARY KEY ("judgementId")
);

-- AddForeignKey
ALTER TABLE "Growth" ADD CONSTRAINT "Growth_judgementId_fkey" FOREIGN KEY ("judgementId") REFERENCES "Judgement"("id") ON DELETE CASCADE ON UPDATE CASCADE;
