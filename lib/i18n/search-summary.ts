// Which of our sentences say what a search that found nothing did. The page and the command share them.
import type { SearchEnding } from '@/judge/contract/search';
import type { Messages } from './messages';

interface Tried {
  inputs: number;
  invalid: number | null;
  largestCells: number;
  endedBy: SearchEnding | null;
}

/** The key is under `counterexample.summary`. */
interface Sentence {
  key: keyof Messages['counterexample']['summary'];
  params?: Record<string, number>;
}

export function countValid({ inputs, invalid }: Tried): number {
  return inputs - (invalid ?? 0);
}

export function summariseSearch(tried: Tried, hasFailedTest: boolean): Sentence[] {
  const { inputs, invalid, largestCells, endedBy } = tried;
  const valid = countValid(tried);
  const sentences: Sentence[] = [];
  if (valid > 0 || endedBy === null) {
    const key = endedBy === 'unconfirmed' ? 'ran' : 'agreed';
    sentences.push({ key, params: { inputs: valid, largestCells } });
  }
  if (invalid) {
    sentences.push({ key: valid > 0 ? 'someInvalid' : 'allInvalid', params: { invalid, inputs } });
  }
  if (endedBy && endedBy !== 'found') sentences.push({ key: endedBy });
  const wasThorough = endedBy === null || endedBy === 'exhausted' || endedBy === 'time';
  if (valid > 0 && wasThorough) sentences.push({ key: hasFailedTest ? 'isRarer' : 'mayBeRarer' });
  return sentences;
}
