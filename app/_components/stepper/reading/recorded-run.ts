// This folder reads a recording: where a value was written, and what each step shows. All of it is pure.
import type { LanguageId } from '@/judge/contract/language';
import { isReturn, type Recording, type Step } from '@/judge/contract/recording/recording';
import { Timeline } from '@/judge/contract/recording/timeline';
import { codeLinesOf } from './code-lines';

/** A step, seen from one of the calls that are under way. */
export interface Position {
  step: number;
  depth: number;
}

export interface RecordedCode {
  language: LanguageId;
  source: string;
  /** The judge calls a function or a class, so the code outside them need not be their caller. */
  isCalled: boolean;
}

/** A recording with its code, and with the line that each call came from. */
export class RecordedRun extends Timeline {
  readonly steps: Step[];
  readonly last: number;
  readonly language: LanguageId;
  /** Without comments and the text of strings. Line 1 is at index 1. */
  readonly codeLines: string[];
  /** For each step, the one whose line is waiting for its call to return. */
  private readonly callers: (number | undefined)[] = [];

  constructor(recording: Recording, { language, source, isCalled }: RecordedCode) {
    super(recording);
    this.steps = recording.steps;
    this.last = this.steps.length - 1;
    this.language = language;
    this.codeLines = ['', ...codeLinesOf(source, language)];
    const waiting: number[] = [];
    for (const [index, step] of this.steps.entries()) {
      while (waiting.length > 0 && this.steps[waiting[waiting.length - 1]].depth >= step.depth)
        waiting.pop();
      this.callers.push(waiting.at(-1));
      if (!isReturn(step) && !(isCalled && step.depth === 0)) waiting.push(index);
    }
  }

  /** Seen from the call that is running. */
  at(step: number): Position {
    return { step, depth: this.steps[step].depth };
  }

  /** Null where no line of that call is known to be under way. */
  lineAt({ step, depth }: Position): number | null {
    let site: number | undefined = step;
    while (site !== undefined && this.steps[site].depth > depth) site = this.callers[site];
    return site !== undefined && this.steps[site].depth === depth ? this.steps[site].line : null;
  }

  /** Whether it is the first step of a call that no line is known to have made. */
  beginsOutermostCall(step: number): boolean {
    if (step === 0) return true;
    if (this.steps[step].depth === 0 || this.callers[step] !== undefined) return false;
    return this.frameAt(step)?.id !== this.frameAt(step - 1)?.id;
  }

  /** Whose line ran between the step before and this one. Null if the recording leaves that open. */
  causeOf(step: number): Position | null {
    if (step === 0) return null;
    const before = this.steps[step - 1];
    // A call that is left without a return, by an exception or a `yield`, shares the time with its caller.
    if (!isReturn(before)) return before.depth > this.steps[step].depth ? null : this.at(step - 1);
    const caller = this.callers[step - 1];
    return caller === undefined ? null : { step: step - 1, depth: this.steps[caller].depth };
  }

  /** The last step. If that is a return and the program did not end there, its caller went on. */
  endAfterCrash(): Position {
    const caller = isReturn(this.steps[this.last]) ? this.callers[this.last] : undefined;
    return { step: this.last, depth: this.steps[caller ?? this.last].depth };
  }
}
