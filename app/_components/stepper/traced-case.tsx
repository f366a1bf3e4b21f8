import { useTranslations } from 'next-intl';
import { type MouseEvent, type ReactNode, useMemo } from 'react';
import type { Rules } from '@/judge/contract/spec';
import type { RunCaseView } from '@/lib/schemas';
import { CaseFigures } from '../pictures/case-figures';
import type { Path } from '../pictures/drawing/differences';
import { drawCase } from '../pictures/drawing/draw-case';
import { Pickable } from './pickable';
import { firstWrongPartOf } from './reading/first-wrong';
import type { AnswerPart } from './stepping';

/** In a text that is shown as it is. Older browsers cannot tell. */
function offsetUnder({ target, clientX, clientY }: MouseEvent): Path {
  if (!('caretPositionFromPoint' in document) || !(target instanceof HTMLPreElement)) return [];
  const caret = document.caretPositionFromPoint(clientX, clientY);
  const text = caret?.offsetNode.parentNode === target && caret.offsetNode.textContent;
  if (!caret || !text) return [];
  // A caret stands after the character whose right half was clicked.
  const isAfterWord = caret.offset > 0 && !text.charAt(caret.offset).trim();
  return [caret.offset - Number(isAfterWord)];
}

interface TracedCaseProps {
  rules: Rules;
  result: Pick<RunCaseView, 'input' | 'expected' | 'actual' | 'verdict'>;
  /** Null where the code cannot be stepped through. */
  onTrace: ((part: AnswerPart) => void) | null;
}

/** An input beside both answers. Any part of the learner's leads to the step that wrote it. */
export function TracedCase({ rules, result, onTrace }: TracedCaseProps): ReactNode {
  const t = useTranslations();
  const { input, expected, actual } = result;
  const isWrong = result.verdict !== 'AC' && result.verdict !== null;
  const drawing = useMemo(
    () =>
      drawCase(
        { input, expected: expected ?? undefined, actual: actual ?? undefined, isWrong },
        rules,
      ),
    [input, expected, actual, isWrong, rules],
  );
  const answers = expected === null ? [] : [{ label: t('result.expected'), text: expected }];
  if (actual !== null) answers.push({ label: t('result.actual'), text: actual });
  const shown = { drawing, input, answers, isWrong };
  if (!onTrace || actual === null || expected === null) return <CaseFigures {...shown} />;

  const firstWrong = firstWrongPartOf(drawing);
  const pick = (path: Path, click?: MouseEvent) => {
    const offset = click && rules.call.mode === 'stdin' ? offsetUnder(click) : [];
    const chosen = [path, offset].find(({ length }) => length > 0) ?? firstWrong ?? [];
    onTrace({ actual, path: chosen });
  };
  const frameOwn = (figure: ReactNode) => (
    <Pickable name={t('result.actual')} onPick={pick}>
      {figure}
    </Pickable>
  );
  return (
    <div className="space-y-1.5">
      <CaseFigures {...shown} frameOwn={frameOwn} />
      <p className="text-xs text-muted">
        {t('stepper.answerHint')}{' '}
        {firstWrong && (
          <button type="button" className="link" onClick={() => pick(firstWrong)}>
            {t('stepper.firstWrong')}
          </button>
        )}
      </p>
    </div>
  );
}
