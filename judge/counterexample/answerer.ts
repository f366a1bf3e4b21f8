import { formatInput } from '../contract/input/text-form';
import type { Program } from '../contract/job';
import { signatureOf } from '../contract/signature';
import type { Rules } from '../contract/spec';
import type { Ruling } from '../contract/verdict';
import type { Loan } from '../execution/build-cache';
import type { BuiltProgram } from '../execution/built-program';
import { answerOf } from '../execution/decide';
import { WarmProgram } from '../execution/warm-program';
import { hashOf } from '../host/hash';
import { packArguments } from '../languages/harness-protocol';
import type { Candidate } from './candidate';
import type { Replies, Reply, SearchResources } from './memory';
import type { Space } from './space';

/** A small input gets this much of the problem's time, so that an endless loop costs little. */
const LEAST_CPU_MS = 250;
const CELLS_PER_CPU_MS = 100;

export interface SearchContext {
  rules: Rules;
  space: Space;
  resources: SearchResources;
  signal: AbortSignal;
}

const encoded = new WeakMap<Candidate, Buffer>();

/** A candidate in the form that a program receives. */
export function encode(candidate: Candidate, { rules }: SearchContext): Buffer {
  let bytes = encoded.get(candidate);
  if (!bytes) {
    const { values } = candidate;
    const signature = signatureOf(rules);
    bytes = signature ? packArguments(values, signature) : Buffer.from(formatInput(values, rules));
    encoded.set(candidate, bytes);
  }
  return bytes;
}

/** Gets one program's replies as cheaply as it can: from memory, a resident, or a process each. */
export class Answerer {
  readonly key: string;
  private loan: Promise<Loan> | undefined;
  private warm: WarmProgram | undefined;
  private isWarmTrusted = true;

  constructor(
    private readonly program: Program,
    private readonly context: SearchContext,
    private replies: Replies,
  ) {
    this.key = hashOf(JSON.stringify([program.language, program.files, context.rules])).slice(
      0,
      24,
    );
  }

  /** Built when it is first needed, which with a good memory may be never. */
  async built(): Promise<BuiltProgram | Ruling> {
    return (await (this.loan ??= this.context.resources.borrow(this.program, this.context.rules)))
      .built;
  }

  async replyTo(candidate: Candidate): Promise<Reply> {
    this.context.signal.throwIfAborted();
    const key = `${this.key} ${candidate.key}`;
    const reply = this.replies.get(key) ?? (await this.evaluate(candidate));
    this.replies.set(key, reply);
    return reply;
  }

  async answerTo(candidate: Candidate): Promise<string | null> {
    const reply = await this.replyTo(candidate);
    return 'text' in reply ? reply.text : null;
  }

  /** From now on each input gets a process of its own, and what the resident said is forgotten. */
  async distrustResident(): Promise<void> {
    await this.warm?.close();
    this.isWarmTrusted = false;
    this.replies = new Map();
  }

  async close(): Promise<void> {
    await this.warm?.close();
    await this.loan?.then(
      (loan) => loan.giveBack(),
      () => {},
    );
  }

  private async evaluate(candidate: Candidate): Promise<Reply> {
    const built = await this.built();
    if ('verdict' in built) return { verdict: built.verdict };
    const { rules } = this.context;
    const input = encode(candidate, this.context);
    const timeShare = Math.min(
      1,
      (LEAST_CPU_MS + candidate.cells / CELLS_PER_CPU_MS) / rules.limits.cpuMs,
    );
    const outcome = await (this.isWarmTrusted
      ? (this.warm ??= new WarmProgram(built)).run(input, timeShare)
      : built.run(input, { hasty: { timeShare } }));
    const answer = answerOf(outcome, rules);
    return 'verdict' in answer ? { verdict: answer.verdict } : { text: answer.text };
  }
}
