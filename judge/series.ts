import { isUtf8 } from 'node:buffer';
import type { Verdict } from './contract/verdict';
import { decodeReport } from './harness-protocol';
import type { Conversation } from './sandbox/sandbox';

/** What a program did with an input: its answer, or the verdict on why it gave none. */
export type Reply = { text: string } | { verdict: Verdict };

/**
 * Many inputs through one process, each in a fresh scope or class loader. That is dozens of times
 * quicker than a process each, and only nearly as clean, so it guides a search and gives no verdict.
 * The process sends the report or the standard output. sandbox/channel.ts has the format.
 */
export class Series {
  constructor(
    private readonly conversation: Conversation,
    private readonly takesArguments: boolean,
  ) {}

  /** Null if the process ended or was too slow. The series is then over. */
  async ask(input: Uint8Array, timeoutMs: number): Promise<Reply | null> {
    const timer = setTimeout(() => void this.close(), timeoutMs);
    const reply = await this.conversation.ask(input);
    clearTimeout(timer);
    if (reply === 'lost') return this.close().then(() => null);
    if (reply === 'failed') return { verdict: 'RE' };
    if (!this.takesArguments) return isUtf8(reply) ? { text: reply.toString() } : { verdict: 'WA' };
    const report = decodeReport(reply);
    return report.kind === 'answer' ? { text: report.text } : { verdict: 'RE' };
  }

  close(): Promise<void> {
    return this.conversation.end();
  }
}
