ALTER TABLE "User" ADD COLUMN "hidesTags" BOOLEAN NOT NULL DEFAULT false;

ALTER TABLE "ProblemText" ADD COLUMN "clues" TEXT NOT NULL DEFAULT '';

CREATE TABLE "ClueOpening" (
    "userId" TEXT NOT NULL,
    "problemId" INTEGER NOT NULL,
    "number" INTEGER NOT NULL,
    "openedAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,

    PRIMARY KEY ("userId", "problemId", "number"),
    CONSTRAINT "ClueOpening_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "ClueOpening_problemId_fkey" FOREIGN KEY ("problemId") REFERENCES "Problem" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE TABLE "ProblemTag" (
    "problemId" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "position" INTEGER NOT NULL,

    PRIMARY KEY ("problemId", "name"),
    CONSTRAINT "ProblemTag_problemId_fkey" FOREIGN KEY ("problemId") REFERENCES "Problem" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE INDEX "ProblemTag_name_idx" ON "ProblemTag"("name");

-- A tag that a problem had twice keeps its first place.
-- Half a surrogate pair would come out as bytes that are no UTF-8. Those stay as their escapes.
INSERT INTO "ProblemTag" ("problemId", "name", "position")
SELECT "id", "name", ROW_NUMBER() OVER (PARTITION BY "id" ORDER BY MIN("place")) - 1
FROM (
    SELECT p."id", tag."key" AS "place",
        IIF(hex(tag."value") GLOB '*ED[AB]*' AND (p."tags" -> tag."key") GLOB '*\ud[89a-f]*',
            trim(p."tags" -> tag."key", '"'), tag."value") AS "name"
    FROM "Problem" p, json_each(p."tags") tag
)
GROUP BY "id", "name";

ALTER TABLE "Problem" DROP COLUMN "tags";
