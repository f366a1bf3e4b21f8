import { useCallback, useMemo, useState } from 'react';
import type { Rules } from '@/judge/contract/spec';
import type { CaseView } from '@/lib/schemas';
import { answerOrigin } from './reading/answer-origin';
import { lastChange, lastWrite, type Origin } from './reading/last-write';
import { type Direction, findChange, findLineRun, findStepOver } from './reading/moves';
import { nameOfVariable, type Place, type Variable } from './reading/places';
import type { Position, RecordedRun } from './reading/recorded-run';
import type { AnswerPart, StepRequest } from './stepping';

/** Why the stepper is where it is, or why it did not move. */
export type Remark =
  | { origin: Origin; name: string | null }
  | { key: 'noLineRun' | 'noChange'; params: { name: string; direction: 'later' | 'earlier' } }
  | { key: 'otherAnswer'; params?: undefined };

interface Stop {
  position: Position;
  remark?: Remark;
}

export interface Travel extends Stop {
  /** The one whose changes the controls go to. */
  followed: Variable | null;
  follow: (variable: Variable | null) => void;
  toStep: (step: number) => void;
  toDepth: (depth: number) => void;
  over: (direction: Direction) => void;
  /** By default the current one. */
  toLine: (direction: Direction, line?: number) => void;
  /** The nearest run of a line in the other direction will do, if there is none in this one. */
  toChosenLine: (direction: Direction, line: number) => void;
  toChange: (direction: Direction) => void;
  toOrigin: (origin: Origin, name: string) => void;
  traceVariable: (variable: Variable) => void;
  tracePlace: (place: Place, name: string) => void;
  traceAnswer: (part: AnswerPart) => void;
}

function stopAt(origin: Origin, name: string | null): Stop {
  return { position: { step: origin.step, depth: origin.depth }, remark: { origin, name } };
}

function stopFor(run: RecordedRun, rules: Rules, result: CaseView, part?: AnswerPart): Stop {
  const { input, actual, verdict } = result;
  if (part?.actual === actual)
    return stopAt(answerOrigin(run, rules, { input, actual }, part.path), null);
  const hasFailedToEnd = verdict !== 'AC' && verdict !== 'WA';
  const end = run.recording.cut ? run.at(run.last) : run.endAfterCrash();
  return { position: hasFailedToEnd ? end : run.at(0), remark: part && { key: 'otherAnswer' } };
}

/** Where in a recording the learner is, and the ways to move. */
export function useTravel(
  run: RecordedRun,
  rules: Rules,
  result: CaseView,
  request: StepRequest,
): Travel {
  const opening = useMemo(
    () => stopFor(run, rules, result, request.part),
    [run, rules, result, request],
  );
  const [latest, setLatest] = useState({ opening, stop: opening });
  const [followed, follow] = useState<Variable | null>(null);
  const { position, remark } = latest.opening === opening ? latest.stop : opening;
  const go = (stop: Stop) => setLatest({ opening, stop });
  const toStep = (step: number) => go({ position: run.at(Math.max(0, Math.min(step, run.last))) });
  const traceAnswer = useCallback(
    (part: AnswerPart) => setLatest({ opening, stop: stopFor(run, rules, result, part) }),
    [opening, run, rules, result],
  );

  function stay(key: 'noLineRun' | 'noChange', name: string, direction: Direction): void {
    go({
      position,
      remark: { key, params: { name, direction: direction > 0 ? 'later' : 'earlier' } },
    });
  }

  function toLine(direction: Direction, line = run.lineAt(position)): void {
    if (line === null) return;
    const step = findLineRun(run, position.step, direction, line);
    if (step === null) stay('noLineRun', `${line}`, direction);
    else toStep(step);
  }

  return {
    position,
    remark,
    followed,
    follow,
    toStep,
    toDepth: (depth) => go({ position: { step: position.step, depth } }),
    over: (direction) =>
      toStep(findStepOver(run, position, direction) ?? position.step + direction),
    toLine,
    toChosenLine(direction, line) {
      const [ahead, behind] = [direction, -direction as Direction].map((way) =>
        findLineRun(run, position.step, way, line),
      );
      toLine(ahead === null && behind !== null ? (-direction as Direction) : direction, line);
    },
    toChange(direction) {
      if (!followed) return;
      const step = findChange(run, position.step, direction, followed);
      if (step === null) return stay('noChange', nameOfVariable(followed), direction);
      toStep(step);
    },
    toOrigin: (origin, name) => go(stopAt(origin, name)),
    traceVariable(variable) {
      follow(variable);
      go(stopAt(lastChange(run, position.step, variable), nameOfVariable(variable)));
    },
    tracePlace: (place, name) => go(stopAt(lastWrite(run, position.step, place), name)),
    traceAnswer,
  };
}
