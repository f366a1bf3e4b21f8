// Answers that say "there is none". If no test has one, the statement may well promise that there is.
import type { PropertyKind } from '../../contract/search';
import { BITS, type Hypothesis, statementOf } from './property';

const EMPTY = /^\s*(?:(?:\[\]|"")\s*)?$/;
const MINUS_ONE = /(?<![\w.])-1(?![\w.])/;
/** Where answers are negative, -1 is a number like any other. */
const NEGATIVE = /-\d/;

function ofAbsence(kind: PropertyKind, absent: RegExp, refuting: RegExp): Hypothesis<string> {
  return {
    weigh: (answer) => (refuting.test(answer) ? null : BITS.omission),
    conclude: () => ({ ...statementOf(kind, {}), holdsOfAnswer: (answer) => !absent.test(answer) }),
  };
}

export function answerHypotheses(): Hypothesis<string>[] {
  return [
    ofAbsence('answerNotEmpty', EMPTY, EMPTY),
    ofAbsence('answerNotMinusOne', MINUS_ONE, NEGATIVE),
  ];
}
