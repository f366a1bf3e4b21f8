import { LRUCache } from 'lru-cache';
import type { Candidate } from '../../counterexample/candidate';
import type { Reply } from '../../series';

export type Replies = Pick<Map<string, Reply>, 'get'> & { set(key: string, reply: Reply): unknown };

/** What a worker's searches learn about problems. Every search meets the same inputs first. */
export class SearchMemory {
  /** Of references and named wrong solutions, by program and input. */
  readonly replies = new LRUCache<string, Reply>({
    maxSize: 48 * 1024 * 1024,
    sizeCalculation: (reply) => 300 + ('text' in reply ? reply.text.length : 0),
  });
  readonly evidence = new LRUCache<string, Candidate[]>({ max: 32 });
}
