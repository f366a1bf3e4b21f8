import { LRUCache } from 'lru-cache';
import { type Build, buildProgram, BuiltProgram } from './built-program';
import type { Ruling } from './contract/verdict';
import { hashOf } from './hash';
import type { ReadyBoxes } from './ready-boxes';
import { type Box, type Sandbox, withBox } from './sandbox/sandbox';

const SHELVED_PROGRAMS = 48;

export interface Loan {
  built: BuiltProgram | Ruling;
  giveBack(): void;
}

/**
 * Keeps recent builds, so that a submission, its search and a reference are each compiled once. A
 * program is lent to one job at a time, and only its files are kept: no process stays on the shelf.
 */
export class ProgramShelf {
  private readonly shelved = new LRUCache<string, { box: Box; built: BuiltProgram }>({
    max: SHELVED_PROGRAMS,
    // Deleting is how a program is taken out on loan.
    dispose: ({ box }, _key, reason) => void (reason !== 'delete' && box.close().catch(() => {})),
  });

  constructor(
    private readonly sandbox: Sandbox,
    private readonly boxes: ReadyBoxes,
  ) {}

  async borrow(build: Build): Promise<Loan> {
    const { call, input, limits } = build.rules;
    const key = hashOf(JSON.stringify([build.language.id, build.files, call, input, limits]));
    const kept = this.shelved.get(key);
    this.shelved.delete(key);
    const box = kept?.box ?? (await this.boxes.take(build.toolchain));
    try {
      const built = kept?.built ?? (await buildProgram(box, build));
      // No result waits for a box to be cleared.
      const giveBack = () => {
        const isKept = built instanceof BuiltProgram;
        (isKept ? box.rest() : box.close()).catch(() => {});
        if (isKept) this.shelved.set(key, { box, built });
      };
      return { built, giveBack };
    } catch (error) {
      await box.close();
      throw error;
    }
  }

  /** For a program that may write to its folder. It runs as a copy, so the shelf's build stays as it was. */
  withCopy<Result>(
    build: Build,
    work: (built: BuiltProgram | Ruling) => Promise<Result>,
  ): Promise<Result> {
    return withBox(this.sandbox, build.toolchain.view, async (box) => {
      const { built, giveBack } = await this.borrow(build);
      const copy = 'verdict' in built ? Promise.resolve(built) : built.copyInto(box);
      return work(await copy.finally(giveBack));
    });
  }
}
