import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { storageFaultOf } from '../db/storage-faults';

const RETRY_MS = 1000;
const TRIES_BEFORE_FALLBACK = 3;

type Action = () => Promise<void> | void;

/** Runs actions one at a time, in order, so that no two see the same free slot. */
export class SerialActions {
  private last: Promise<void> = Promise.resolve();
  private isStopping = false;

  constructor(private readonly log: Logger) {}

  /**
   * An action that fails, as on a locked database or a full disk, is tried until it works. If the
   * fault is its own, `fallback` takes its place, so that one bad job cannot hold up all others.
   */
  add(action: Action, fallback?: (error: unknown) => Promise<void>): void {
    this.last = this.last.then(async () => {
      for (let ownFaults = 0; ;) {
        try {
          return await action();
        } catch (err) {
          this.log.error({ err }, 'The scheduler could not use the database');
          if (this.isStopping) return;
          if (fallback && !storageFaultOf(err) && ++ownFaults === TRIES_BEFORE_FALLBACK) {
            action = () => fallback(err);
          }
          await sleep(RETRY_MS);
        }
      }
    });
  }

  /** Each action that is waiting gets one more try. */
  stop(): Promise<void> {
    this.isStopping = true;
    return this.last;
  }
}
