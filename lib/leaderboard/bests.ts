import type { Queries } from '../db/database';
import type { Best } from '../db/generated/client';
import { type Measure, MEASURES } from './measures';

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

/** `accepted` is oldest first, so the first to reach a result keeps it. */
export async function replaceBests(
  transaction: Queries,
  owner: { userId: string; problemId: number },
  accepted: Measured[],
): Promise<void> {
  const bests = new Map<string, Best>();
  for (const submission of accepted) {
    const { id: submissionId, language, createdAt: submittedAt } = submission;
    for (const measure of measuresOf(submission)) {
      const key = `${language} ${measure}`;
      const value = submission[measure];
      if (value < (bests.get(key)?.value ?? Infinity))
        bests.set(key, { ...owner, language, measure, value, submissionId, submittedAt });
    }
  }
  await transaction.best.deleteMany({ where: owner });
  if (bests.size > 0) await transaction.best.createMany({ data: [...bests.values()] });
}
