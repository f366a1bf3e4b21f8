import { excerpt } from '@/judge/contract/excerpt';
import type { SubmissionView } from '@/lib/api/schemas';
import type { Locale } from '@/lib/i18n/locale';
import { TRANSLATORS } from '@/lib/i18n/translate';

const SHOWN_CHARACTERS = 2000;

/** A program's output must not move the cursor or retitle the terminal. */
function print(text: string): void {
  console.log(text.replace(/[^\P{Cc}\n\t]/gu, ''));
}

/** Returns a function that prints what is new in each state of a submission. */
export function progressPrinter(locale: Locale): (submission: SubmissionView) => void {
  let printedTests = 0;
  let printedStatus = 'done';
  return ({ status, tests, testCount }) => {
    if (status !== 'done' && status !== printedStatus) {
      print(TRANSLATORS[locale](`result.statuses.${status}`));
    }
    printedStatus = status;
    for (; printedTests < tests.length; printedTests++) {
      const { name, verdict, cpuMs, memoryKb } = tests[printedTests];
      const count = `${printedTests + 1}/${testCount}`.padStart(7);
      const usage = `${cpuMs} ms`.padStart(8) + `${(memoryKb / 1024).toFixed(1)} MB`.padStart(10);
      print(`${count}  ${verdict.padEnd(3)}${usage}  ${name}`);
    }
  };
}

export function printVerdict(submission: SubmissionView, locale: Locale): void {
  const t = TRANSLATORS[locale];
  const { id, verdict, message, tests, testCount, samples } = submission;
  const failedSample = samples.find((sample) => sample.verdict !== 'AC');
  for (const part of ['input', 'expected', 'actual'] as const) {
    const text = failedSample?.[part];
    if (text) print(`\n${t(`result.${part}`)}:\n${excerpt(text.trimEnd(), SHOWN_CHARACTERS)}`);
  }
  if (message) print(`\n${message}`);
  const passed = tests.filter((test) => test.verdict === 'AC').length;
  const summary = t('result.submissionSummary', { id, passed, total: testCount });
  print(`\n${t(`verdicts.${verdict ?? 'IE'}`)}. ${summary}`);
}
