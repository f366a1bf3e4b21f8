// Which of many valid inputs become a suite.
import groupBy from 'lodash/groupBy.js';
import maxBy from 'lodash/maxBy.js';
import minBy from 'lodash/minBy.js';
import type { Purpose } from '@/judge/counterexample/wishes';

export interface Contender {
  purpose: Purpose;
  inputHash: string;
  expectedHash: string;
  /** Of its input and its answer together. */
  characters: number;
}

const MOST_EDGES = 16;
const MOST_RANDOM = 8;
const SAMPLE_CHARACTERS = 2000;
/** Where there are so few answers, as with yes and no, each is that of several tests. */
const FEW_ANSWERS = { answers: 5, tests: 4 };

function spread<Item>(items: Item[], count: number): Item[] {
  return items.filter((_, index) => (index * count) % items.length < count);
}

/** The one with the least usual answer, since the usual one is often “none”. */
export function chooseSample<Test extends Contender>(tests: Test[]): Test | undefined {
  const byAnswer = groupBy(tests, 'expectedHash');
  const small = tests.filter(({ characters }) => characters <= SAMPLE_CHARACTERS);
  const meant = small.filter(({ purpose }) => purpose === 'sample');
  return minBy(meant.length > 0 ? meant : small, (test) => byAnswer[test.expectedHash].length);
}

/**
 * Some of each purpose, since learners make mistakes that nobody foresaw, and then the fewest that
 * catch the other suspects. Each suspect is given as the tests that catch it.
 */
export function chooseTests<Test extends Contender>(tests: Test[], suspects: Test[][]): Test[] {
  const { edge = [], random = [], largest = [] } = groupBy(tests, 'purpose');
  const kept = new Set([...edge.slice(0, MOST_EDGES), ...spread(random, MOST_RANDOM), ...largest]);
  const alike = Object.values(groupBy(tests, 'expectedHash'));
  for (const group of alike.length <= FEW_ANSWERS.answers ? alike : []) {
    const others = group.filter((test) => !kept.has(test));
    const lacking = FEW_ANSWERS.tests - (group.length - others.length);
    for (const test of spread(others, lacking)) kept.add(test);
  }
  for (;;) {
    const free = suspects.filter((catchers) => !catchers.some((test) => kept.has(test)));
    const best = maxBy(free.flat(), (test) => free.filter((each) => each.includes(test)).length);
    if (!best) return tests.filter((test) => kept.has(test));
    kept.add(best);
  }
}
