import { LRUCache } from 'lru-cache';
import { type Build, buildProgram, BuiltProgram } from './built-program';
import type { Ruling } from './contract/verdict';
import { hashOf } from './hash';
import type { Box, Sandbox } from './sandbox/sandbox';

const SHELVED_PROGRAMS = 48;

export interface Loan {
  built: BuiltProgram | Ruling;
  giveBack(): Promise<void>;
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

  constructor(private readonly sandbox: Sandbox) {}

  async borrow(build: Build): Promise<Loan> {
    const { call, input, limits } = build.rules;
    const key = hashOf(JSON.stringify([build.language.id, build.files, call, input, limits]));
    const kept = this.shelved.get(key);
    this.shelved.delete(key);
    const box = kept?.box ?? (await this.sandbox.openBox(build.toolchain.view));
    try {
      const built = kept?.built ?? (await buildProgram(box, build));
      const giveBack = async () => {
        if (!(built instanceof BuiltProgram) || built.isSoiled) return box.close();
        await box.rest();
        this.shelved.set(key, { box, built });
      };
      return { built, giveBack };
    } catch (error) {
      await box.close();
      throw error;
    }
  }
}
