import { isDeepStrictEqual } from 'node:util';
import type { Queries } from '../db/database';
import type { Best } from '../db/generated/client';
import { type Measure, MEASURES } from '../schemas/measures';

export interface Measured extends Record<Measure, number> {
  id: number;
  language: string;
  createdAt: Date;
  sandbox: string | null;
}

/** The portable sandbox runs another engine, whose time and memory compare with nothing else. */
export function measuresOf({ sandbox }: Pick<Measured, 'sandbox'>): readonly Measure[] {
  return sandbox === 'portable' ? ['sourceBytes'] : MEASURES;
}

type Owner = Pick<Best, 'userId' | 'problemId'>;

function boardOf({ language, measure }: Pick<Best, 'language' | 'measure'>): string {
  return `${language} ${measure}`;
}

/** `accepted` is oldest first, so the first to reach a result keeps it. */
function bestsByBoard(owner: Owner, accepted: Measured[]): Map<string, Best> {
  const bests = new Map<string, Best>();
  for (const submission of accepted) {
    const { id: submissionId, language, createdAt: submittedAt } = submission;
    for (const measure of measuresOf(submission)) {
      const board = boardOf({ language, measure });
      const value = submission[measure];
      if (value < (bests.get(board)?.value ?? Infinity))
        bests.set(board, { ...owner, language, measure, value, submissionId, submittedAt });
    }
  }
  return bests;
}

/** Most verdicts change no best, so only the rows that differ are written. */
export async function replaceBests(
  transaction: Queries,
  owner: Owner,
  accepted: Measured[],
): Promise<void> {
  const missing = bestsByBoard(owner, accepted);
  for (const stored of await transaction.best.findMany({ where: owner })) {
    const { language, measure } = stored;
    if (isDeepStrictEqual(stored, missing.get(boardOf(stored)))) missing.delete(boardOf(stored));
    else await transaction.best.deleteMany({ where: { ...owner, language, measure } });
  }
  // Prisma compiles a `createMany` anew each time, which takes longer than these few rows.
  for (const data of missing.values()) await transaction.best.create({ data });
}
