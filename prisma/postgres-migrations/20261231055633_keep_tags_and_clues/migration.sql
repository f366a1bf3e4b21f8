ALTER TABLE "User" ADD COLUMN "hidesTags" BOOLEAN NOT NULL DEFAULT false;

ALTER TABLE "ProblemText" ADD COLUMN "clues" TEXT NOT NULL DEFAULT '';

CREATE TABLE "ClueOpening" (
    "userId" TEXT NOT NULL,
    "problemId" INTEGER NOT NULL,
    "number" INTEGER NOT NULL,
    "openedAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "ClueOpening_pkey" PRIMARY KEY ("userId", "problemId", "number"),
    CONSTRAINT "ClueOpening_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "ClueOpening_problemId_fkey" FOREIGN KEY ("problemId") REFERENCES "Problem" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE TABLE "ProblemTag" (
    "problemId" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "position" INTEGER NOT NULL,

    CONSTRAINT "ProblemTag_pkey" PRIMARY KEY ("problemId", "name"),
    CONSTRAINT "ProblemTag_problemId_fkey" FOREIGN KEY ("problemId") REFERENCES "Problem" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE INDEX "ProblemTag_name_idx" ON "ProblemTag"("name");

-- A tag that a problem had twice keeps its first place.
-- PostgreSQL refuses the escape of half a surrogate pair, so that becomes U+FFFD first.
INSERT INTO "ProblemTag" ("problemId", "name", "position")
SELECT p."id", tag."value", ROW_NUMBER() OVER (PARTITION BY p."id" ORDER BY MIN(tag."place")) - 1
FROM "Problem" p, json_array_elements_text(
    regexp_replace(p."tags", '(?<!\\)((?:\\\\)*)\\ud[89a-f][0-9a-f]{2}', '\1\\ufffd', 'g')::json
) WITH ORDINALITY tag("value", "place")
GROUP BY p."id", tag."value";

ALTER TABLE "Problem" DROP COLUMN "tags";
