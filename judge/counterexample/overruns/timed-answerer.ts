import type { Program } from '../../contract/job';
import { isOverLimit } from '../../contract/search';
import { answerOf } from '../../execution/decide';
import { Answerer, CELLS_PER_CPU_MS, LEAST_CPU_MS } from '../answerer';
import type { Candidate } from '../candidate';
import { encode, type SearchContext } from '../context';
import type { Reply } from '../memory';

/** Right code needs a few milliseconds for an input of up to this size. */
export const TINY_CELLS = 500;
const SHORT_CPU_MS = 50;
const TIMES_THE_QUICKEST = 4;
/** A run took long if it needed this share of a short one's time more than the quickest did. */
const LONG_SHARE = 0.3;

/** Its times are as in the problem's limits, before the language's allowance. */
interface Run {
  reply: Reply;
  cpuMs: number;
  allowedMs: number;
}

function isOverrun({ reply }: Run): boolean {
  return 'verdict' in reply && isOverLimit(reply.verdict);
}

/**
 * The learner's program. An overrun, which is a run that was stopped at a limit, costs all of its time
 * and a resident. So once there has been one, runs get little more time than the program has needed.
 */
export class TimedAnswerer extends Answerer {
  /** The inputs that get short runs: the tiny ones, once one of them has overrun, or else all or none. */
  hurries: 'afterOverrun' | 'always' | 'never' = 'afterOverrun';
  private hasOverrunOnTiny = false;
  private readonly runs = new Map<string, Run>();
  private quickestMs = Infinity;

  constructor(program: Program, context: SearchContext) {
    super(program, context, new Map());
  }

  override async replyTo(candidate: Candidate): Promise<Reply> {
    const known = this.runs.get(candidate.key);
    const isSettled = known && !(isOverrun(known) && known.allowedMs < this.allowedFor(candidate));
    return (isSettled ? known : await this.run(candidate)).reply;
  }

  hasOverrun({ key }: Candidate): boolean {
    const run = this.runs.get(key);
    return run !== undefined && isOverrun(run);
  }

  /** Whether it finished, but only after a good part of its time. Code that is merely slow does that. */
  async tookLong(candidate: Candidate): Promise<boolean> {
    const isLong = (run: Run | undefined) =>
      run !== undefined &&
      !isOverrun(run) &&
      run.cpuMs - this.quickestMs > this.shortFor(candidate) * LONG_SHARE;
    // A runtime that has just started, or that collects its garbage, is slow only once.
    return isLong(this.runs.get(candidate.key)) && isLong(await this.run(candidate));
  }

  /** It overran, and then finished in a fresh process. Returns whether it was that input which took long. */
  async learnFrom(candidate: Candidate, cpuMs: number): Promise<boolean> {
    const neededMs = cpuMs / (await this.runner.allowance());
    const isSlowThere = neededMs - this.quickestMs > this.shortFor(candidate) / 2;
    this.quickestMs = Math.min(this.quickestMs, neededMs);
    if (!isSlowThere) for (const [key, run] of this.runs) if (isOverrun(run)) this.runs.delete(key);
    return isSlowThere;
  }

  override async distrustResident(): Promise<boolean> {
    const wasTrusted = await super.distrustResident();
    if (wasTrusted) this.runs.clear();
    return wasTrusted;
  }

  private shortFor({ cells }: Pick<Candidate, 'cells'>): number {
    const needed = Number.isFinite(this.quickestMs) ? this.quickestMs * TIMES_THE_QUICKEST : 0;
    return Math.max(SHORT_CPU_MS, needed) + cells / CELLS_PER_CPU_MS;
  }

  private isHurried({ cells }: Candidate): boolean {
    if (this.hurries !== 'afterOverrun') return this.hurries === 'always';
    return cells <= TINY_CELLS && this.hasOverrunOnTiny;
  }

  private allowedFor(candidate: Candidate): number {
    const usual = LEAST_CPU_MS + candidate.cells / CELLS_PER_CPU_MS;
    return this.isHurried(candidate) ? this.shortFor(candidate) : usual;
  }

  private async run(candidate: Candidate): Promise<Run> {
    const { rules, signal } = this.context;
    signal.throwIfAborted();
    const allowedMs = this.allowedFor(candidate);
    const outcome = await this.runner.run(encode(candidate, rules), allowedMs, {
      isHurried: this.isHurried(candidate),
    });
    const answer = answerOf(outcome, rules);
    const reply = 'verdict' in answer ? { verdict: answer.verdict } : { text: answer.text };
    const cpuMs = outcome.execution.cpuMs / (await this.runner.allowance());
    const run = { reply, cpuMs, allowedMs };
    if (isOverrun(run)) this.hasOverrunOnTiny ||= candidate.cells <= TINY_CELLS;
    else this.quickestMs = Math.min(this.quickestMs, cpuMs);
    this.runs.set(candidate.key, run);
    return run;
  }
}
