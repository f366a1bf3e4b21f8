import { structuredPatch } from 'diff';
import type { Person } from '../accounts/person';
import type { Submission } from '../db/generated/client';
import type { Services } from '../services';
import { withoutEarlierWork } from './earlier-work';
import { readSource } from './read';
import { mayReadSubmission } from './work-facts';

/** The comparison blocks the server, and beyond this it would tell a reader nothing. */
const LIMITS = { maxEditLength: 1000, timeout: 250 };

export interface ChangedLine {
  kind: 'same' | 'added' | 'removed';
  /** In the earlier code for a removed line, and else in the later. */
  number: number;
  text: string;
}

function withPlainLineEnds(source: string): string {
  return source.replace(/\r\n?/g, '\n').replace(/\n?$/, '\n');
}

/** Each run of changes with the lines around it. Null if the two have too little in common. */
export function compareSources(earlier: string, later: string): ChangedLine[][] | null {
  const [before, after] = [earlier, later].map(withPlainLineEnds);
  const patch = structuredPatch('', '', before, after, '', '', { context: 3, ...LIMITS });
  if (!patch) return null;
  return patch.hunks.map(({ oldStart, newStart, lines }) => {
    let [oldNumber, newNumber] = [oldStart, newStart];
    return lines.map((line): ChangedLine => {
      const text = line.slice(1);
      if (line.startsWith('-')) return { kind: 'removed', number: oldNumber++, text };
      if (line.startsWith('+')) return { kind: 'added', number: newNumber++, text };
      oldNumber++;
      return { kind: 'same', number: newNumber++, text };
    });
  });
}

export interface Changes {
  previousId: number;
  hunks: ChangedLine[][] | null;
}

/** Since the same person's previous submission to the problem in that language, if the reader may read it. */
export async function readChanges(
  services: Services,
  { id, userId, problemId, language }: Submission,
  source: string,
  reader: Person | null,
): Promise<Changes | null> {
  // With the language in the query, SQLite may walk everyone's submissions in that language.
  const earlier = await services.db.submission.findMany({
    where: {
      ...(await withoutEarlierWork(services.db, reader)),
      userId,
      problemId,
      id: { lt: id },
    },
    orderBy: { id: 'desc' },
  });
  const previous = earlier.find((other) => other.language === language);
  if (!previous || !(await mayReadSubmission(services.db, reader, previous))) return null;
  const hunks = compareSources((await readSource(services, previous)).source, source);
  return { previousId: previous.id, hunks };
}
