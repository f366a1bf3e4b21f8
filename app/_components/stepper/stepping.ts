// What a page and the stepper tell each other. A page's first script takes only these types.
import type { Draft, ProblemDetail } from '@/lib/schemas';
import type { Path } from '../pictures/drawing/differences';

/** A part of an answer that was on show. */
export interface AnswerPart {
  actual: string;
  path: Path;
}

/** Each new one takes the stepper to its start, or to the step that wrote `part`. */
export interface StepRequest {
  code: Draft;
  input: string;
  part?: AnswerPart;
}

/** Steps through the code that a result is about. */
export interface Stepping {
  isRecorded: boolean;
  open: (input: string, part?: AnswerPart) => void;
}

export interface LitLines {
  current: number | null;
  justRan: number | null;
}

/** An editor beside the stepper. */
export interface SteppedEditor {
  /** Whether just this code is on show. */
  shows(code: Draft): boolean;
  /** Returns the function that stops listening. */
  onChange(listener: () => void): () => void;
  /** Only while this code is on show. Returns the function that ends it. */
  light(code: Draft, lines: LitLines): () => void;
  /** Hears of a click on a line's number, until the returned function is called. */
  onLineNumber(listener: (line: number, isBackwards: boolean) => void): () => void;
}

export interface StepperProps {
  problem: ProblemDetail;
  request: StepRequest;
  /** Without one, or while it shows other code, the stepper lists the code itself. */
  editor?: SteppedEditor | null;
  /** Records what is in the editor now. */
  onRecordAgain?: () => void;
  onClose: () => void;
}
