// Whether new tests fit under the limit. An input that is a test already is skipped, and takes no room.
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { formatInput, parseInput } from '@/judge/contract/input/text-form';
import { InvalidText } from '@/judge/contract/note';
import type { Rules } from '@/judge/contract/spec';
import { hashOf } from '@/judge/host/hash';
import { MAX_TESTS } from '../base/limits';
import { Refusal } from '../base/refusal';
import type { StoredTest, VersionContent } from '../problems/versions';

/** Reading a longer input would hold up the server. It is counted once a worker has read it. */
const READ_HERE_CHARACTERS = 256 * 1024;

export function checkTestCount(count: number): void {
  if (count > MAX_TESTS) throw new Refusal(422, 'tooManyTests', { params: { limit: MAX_TESTS } });
}

/** Takes the hash of each input that is to join these tests, and refuses the first that is too many. */
export function inputCounter(tests: StoredTest[]): (inputHash: string) => void {
  const inputs = new Set(tests.map(({ inputHash }) => inputHash));
  const repeated = tests.length - inputs.size;
  return (inputHash) => checkTestCount(inputs.add(inputHash).size + repeated);
}

function storedFormOf(input: string, rules: Rules): string {
  try {
    return formatInput(parseInput(input, rules), rules);
  } catch (error) {
    if (error instanceof InvalidText) return input;
    throw error;
  }
}

/** Counts the tests as they pass, with no help from a worker. One to be generated counts as new. */
export async function* counted<Given extends { input: string | object }>(
  { rules, tests }: VersionContent,
  given: Iterable<Given> | AsyncIterable<Given>,
): AsyncGenerator<Given> {
  const count = inputCounter(tests);
  for await (const test of given) {
    const { input } = test;
    if (typeof input !== 'string') count(JSON.stringify(input));
    else if (input.length <= READ_HERE_CHARACTERS) count(hashOf(storedFormOf(input, rules)));
    yield test;
    await letOthersRun();
  }
}
