import { hasInputSpec } from '@/judge/contract/input/has-input-spec';
import { structureOf } from '@/judge/contract/input/structure-of';
import { signatureOf } from '@/judge/contract/signature';
import type { Rules } from '@/judge/contract/spec';
import { isUnordered } from './differences';
import { drawAnswers, drawTexts } from './draw-answers';
import { drawCalls } from './draw-calls';
import { drawInput, readInput } from './draw-input';
import type { CaseDrawing } from './drawing';
import { formOf } from './forms';

/** All in their text forms, any of which may have been cut short. */
export interface Case {
  input: string;
  expected?: string;
  actual?: string;
  isWrong: boolean;
}

export function drawCase({ input, expected, actual, isWrong }: Case, rules: Rules): CaseDrawing {
  const { comparison } = rules;
  const texts = [expected, actual].filter((text) => text !== undefined);
  const answers = { texts, brokenRule: isWrong && texts.length > 1 ? comparison : undefined };
  const tuple = structureOf(rules);
  const read = hasInputSpec(rules) && readInput(input, rules);
  const values = Array.isArray(read) ? read : null;
  const signature = signatureOf(rules);
  if (signature?.kind === 'class')
    return values
      ? drawCalls(values, signature, answers)
      : { input: null, answers: [], legend: [] };

  const drawnInput = values && drawInput({ values, tuple });
  if (!signature) return { input: drawnInput, ...drawTexts(answers, 'line') };
  const { answerType } = signature;
  const context = {
    isUnordered: comparison.rule === 'values' && isUnordered(answerType, comparison),
    inputHasIntervals: tuple.fields.some(({ structure }) => formOf(structure).kind === 'intervals'),
  };
  return { input: drawnInput, ...drawAnswers(answers, answerType, context) };
}
