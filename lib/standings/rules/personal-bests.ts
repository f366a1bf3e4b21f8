// The rule of a problem's boards: each person's best accepted submission, by language and measure.
import { type Measure, MEASURES } from '../../schemas/measures';
import type { Judged, ResultRule } from '../compute';

export interface Measured extends Judged, Record<Measure, number> {
  submissionId: number;
  language: string;
  sandbox: string | null;
}

export interface PersonalBest extends Pick<Measured, 'submissionId' | 'language' | 'submittedAt'> {
  measure: Measure;
  value: number;
}

/** The portable sandbox runs another engine, whose time and memory compare with nothing else. */
export function measuresOf({ sandbox }: Pick<Measured, 'sandbox'>): readonly Measure[] {
  return sandbox === 'portable' ? ['sourceBytes'] : MEASURES;
}

export const PERSONAL_BESTS: ResultRule<PersonalBest[], Measured> = {
  resultOf(judgements) {
    const bests = new Map<string, PersonalBest>();
    for (const judgement of judgements.filter(({ verdict }) => verdict === 'AC')) {
      const { submissionId, language, submittedAt } = judgement;
      for (const measure of measuresOf(judgement)) {
        const board = `${language} ${measure}`;
        const value = judgement[measure];
        // The first to reach a result keeps it.
        if (value < (bests.get(board)?.value ?? Infinity))
          bests.set(board, { language, measure, value, submissionId, submittedAt });
      }
    }
    return [...bests.values()];
  },
};
