import { formatInput } from '../contract/input/text-form';
import type { Counterexample } from '../contract/job';
import { InvalidText } from '../contract/note';
import type { Verdict } from '../contract/verdict';
import { type Compare, rejectsItself } from '../execution/comparer';
import { showCase } from '../execution/show-case';
import { ask } from '../execution/tools';
import { tryTest } from '../execution/try-test';
import type { Validate } from '../execution/validators';
import { type Answerer, encode, type SearchContext } from './answerer';
import type { Candidate } from './candidate';

/** A search cannot tell what to make of the limits, which it does not apply in full. */
function isFailure(verdict: Verdict): boolean {
  return verdict === 'WA' || verdict === 'RE';
}

/** Holds programs against the reference. An input that the reference cannot answer proves nothing. */
export class Examiner {
  private readonly validity = new Map<string, boolean>();

  constructor(
    private readonly context: SearchContext,
    private readonly reference: Answerer,
    private readonly compare: Compare,
    private readonly validate: Validate | null,
  ) {}

  /** A validator takes a process for each input, so only failures are shown to it. */
  async fails(program: Answerer, candidate: Candidate): Promise<boolean> {
    if (this.validity.get(candidate.key) === false) return false;
    return (await this.disagrees(program, candidate)) && this.isValid(candidate);
  }

  private async isValid(candidate: Candidate): Promise<boolean> {
    if (!this.validate) return true;
    const isValid =
      this.validity.get(candidate.key) ??
      (await this.validate(this.textOf(candidate)).catch(nullIfInvalid)) !== null;
    this.validity.set(candidate.key, isValid);
    return isValid;
  }

  private async disagrees(program: Answerer, candidate: Candidate): Promise<boolean> {
    const [reply, expected] = await bothSettled(
      program.replyTo(candidate),
      this.reference.answerTo(candidate),
    );
    if (expected === null) return false;
    if ('verdict' in reply) return isFailure(reply.verdict);
    const test = { input: () => this.textOf(candidate), expected };
    const { verdict } = await this.compare(reply.text, test);
    return isFailure(verdict) && !(await rejectsItself(this.compare, test));
  }

  /** Runs both programs as a test would. Null unless the failure is real. */
  async confirm(program: Answerer, candidate: Candidate): Promise<Counterexample | null> {
    const { rules } = this.context;
    const [built, reference] = await bothSettled(program.built(), this.reference.built());
    if ('verdict' in built) return null;
    const bytes = encode(candidate, this.context);
    const expected = await ask(reference, bytes, rules, 'problem.referenceFailed').catch(
      nullIfInvalid,
    );
    if (expected === null) return null;
    const input = this.textOf(candidate);
    const test = { input: () => input, expected };
    const { compare } = this;
    const { outcome, decision } = await tryTest({ built, rules, compare }, bytes, test);
    const { verdict } = decision;
    if (!isFailure(verdict) || (verdict === 'WA' && (await rejectsItself(compare, test))))
      return null;
    // Whole, so that they can be drawn and run again.
    return {
      ...showCase({ input, expected }, outcome, decision),
      input,
      expected,
      actual: decision.actual,
    };
  }

  private textOf({ values }: Candidate): string {
    return formatInput(values, this.context.rules);
  }
}

export function nullIfInvalid(error: unknown): null {
  if (error instanceof InvalidText) return null;
  throw error;
}

/** Unlike `Promise.all`, it leaves nothing running when one fails. */
async function bothSettled<First, Second>(
  first: Promise<First>,
  second: Promise<Second>,
): Promise<[First, Second]> {
  await Promise.allSettled([first, second]);
  return [await first, await second];
}
