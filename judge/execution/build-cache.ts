import { LRUCache } from 'lru-cache';
import type { Ruling } from '../contract/verdict';
import { hashOf } from '../host/hash';
import { type Box, type Sandbox, withBox } from '../sandbox/sandbox';
import { type Build, buildProgram, BuiltProgram } from './built-program';
import type { ReadyBoxes } from './ready-boxes';

const SHELVED_PROGRAMS = 48;

export interface Loan {
  built: BuiltProgram | Ruling;
  giveBack(): void;
}

function closeSoon(box: Box): void {
  box.close().catch(() => {});
}

async function closingOnAbort<Result>(
  box: Box,
  signal: AbortSignal,
  work: () => Promise<Result>,
): Promise<Result> {
  const close = () => closeSoon(box);
  signal.throwIfAborted();
  signal.addEventListener('abort', close);
  const result = await work().finally(() => signal.removeEventListener('abort', close));
  signal.throwIfAborted();
  return result;
}

async function buildUnlessAborted(
  box: Box,
  build: Build,
  signal: AbortSignal,
): Promise<Loan['built']> {
  try {
    return await closingOnAbort(box, signal, () => buildProgram(box, build));
  } catch (error) {
    await box.close();
    throw error;
  }
}

/**
 * Keeps recent builds, so that a submission, its search and a reference are each compiled once. A
 * program is lent to one job at a time, and only its files are kept: no process stays in the cache.
 */
export class BuildCache {
  private readonly shelved = new LRUCache<string, { box: Box; built: BuiltProgram }>({
    max: SHELVED_PROGRAMS,
    // Deleting is how a program is taken out on loan.
    dispose: ({ box }, _key, reason) => void (reason !== 'delete' && closeSoon(box)),
  });

  constructor(
    private readonly sandbox: Sandbox,
    private readonly boxes: ReadyBoxes,
  ) {}

  /** Once `signal` is aborted, what the program or its compiler is running ends, and nothing more starts. */
  async borrow(build: Build, signal: AbortSignal): Promise<Loan> {
    signal.throwIfAborted();
    const { call, input, limits } = build.rules;
    const { language, files, checksAssertions = false, variant } = build;
    const key = hashOf(
      JSON.stringify([language.id, files, call, input, limits, checksAssertions, variant]),
    );
    const kept = this.shelved.get(key);
    this.shelved.delete(key);
    const box = kept?.box ?? (await this.boxes.take(build.toolchain));
    const built = kept?.built ?? (await buildUnlessAborted(box, build, signal));
    // No result waits for a box to be cleared.
    if (!(built instanceof BuiltProgram)) return { built, giveBack: () => closeSoon(box) };
    const rest = () => void box.rest().catch(() => {});
    signal.addEventListener('abort', rest);
    return {
      built: built.until(signal),
      giveBack: () => {
        signal.removeEventListener('abort', rest);
        rest();
        this.shelved.set(key, { box, built });
      },
    };
  }

  /** For a program that may write to its folder. It runs as a copy, so the cached build stays as it was. */
  withCopy<Result>(
    build: Build,
    signal: AbortSignal,
    work: (built: BuiltProgram | Ruling) => Promise<Result>,
  ): Promise<Result> {
    return withBox(this.sandbox, build.toolchain.view, (box) =>
      closingOnAbort(box, signal, async () => {
        const { built, giveBack } = await this.borrow(build, signal);
        const copy = 'verdict' in built ? Promise.resolve(built) : built.copyInto(box);
        return work(await copy.finally(giveBack));
      }),
    );
  }
}
