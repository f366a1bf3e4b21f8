import { IS_QUICK_RUN } from '../../support/full-run';
import { openJudge, usableLanguages } from './open-judge';
import { declareTable } from './table/declare';

const judge = await openJudge();
const languageIds = usableLanguages(judge).map(({ id }) => id);

const SLOW_TO_BUILD = ['cpp', 'java', 'swift'];

/** A quick run takes one row for each verdict where builds are slow, and no JavaScript as TypeScript. */
function rowsFor(language) {
  const verdictsSeen = new Set();
  return ({ programs, verdict }) => {
    if (!IS_QUICK_RUN) return true;
    if (!(language in programs)) return false;
    const isFirstOfItsVerdict = !verdictsSeen.has(verdict);
    verdictsSeen.add(verdict);
    return isFirstOfItsVerdict || !SLOW_TO_BUILD.includes(language);
  };
}

for (const language of languageIds) declareTable(judge, [language], rowsFor(language));
