import { EventEmitter } from 'node:events';

export type Topic = 'leaderboard' | 'rejudges' | `submission:${number}`;

/** Says that something changed. Listeners read the new state themselves, so none can miss any. */
export class Events {
  private readonly emitter = new EventEmitter().setMaxListeners(0);

  publish(topic: Topic): void {
    this.emitter.emit(topic);
  }

  /** Yields at once, then after each change. Changes that come while the reader is busy merge. */
  async *changes(topic: Topic, signal: AbortSignal): AsyncGenerator<void> {
    let changed = true;
    let wake = () => {};
    const onChange = () => {
      changed = true;
      wake();
    };
    this.emitter.on(topic, onChange);
    signal.addEventListener('abort', onChange);
    try {
      while (!signal.aborted) {
        if (changed) {
          changed = false;
          yield;
        } else {
          await new Promise<void>((resolve) => (wake = resolve));
        }
      }
    } finally {
      this.emitter.off(topic, onChange);
      signal.removeEventListener('abort', onChange);
    }
  }
}
