import { LRUCache } from 'lru-cache';
import type { Verdict } from '../contract/verdict';
import type { JobResources } from '../execution/resources';
import type { Candidate } from './candidate';
import type { Inference } from './properties/inference';

/** What a program did with an input: its answer, or the verdict on why it gave none. */
export type Reply = { text: string } | { verdict: Verdict; isUnbuilt?: true };

export type Replies = Pick<Map<string, Reply>, 'get'> & { set(key: string, reply: Reply): unknown };

/** What a worker's searches learn about problems. Every search meets the same inputs first. */
export class SearchMemory {
  /** Of a problem's own programs, by program and input. */
  readonly replies = new LRUCache<string, Reply>({
    maxSize: 48 * 1024 * 1024,
    sizeCalculation: (reply) => 300 + ('text' in reply ? reply.text.length : 0),
  });
  readonly evidence = new LRUCache<string, Candidate[]>({ max: 32 });
  readonly inferences = new LRUCache<string, Inference>({ max: 512 });
}

export interface SearchResources extends JobResources {
  memory: SearchMemory;
  /** Multiplies a search's cap on time, for a slow host or sandbox. */
  searchTimeFactor: number;
}
