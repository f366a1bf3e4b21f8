import { LRUCache } from 'lru-cache';
import { type Build, buildProgram, BuiltProgram } from './built-program';
import type { Ruling } from './contract/verdict';
import { hashOf } from './hash';
import type { ReadyBoxes } from './ready-boxes';
import type { Box } from './sandbox/sandbox';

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

  constructor(private readonly boxes: ReadyBoxes) {}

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
        const isKept = built instanceof BuiltProgram && !built.isSoiled;
        (isKept ? box.rest() : box.close()).catch(() => {});
        if (isKept) this.shelved.set(key, { box, built });
      };
      return { built, giveBack };
    } catch (error) {
      await box.close();
      throw error;
    }
  }
}
