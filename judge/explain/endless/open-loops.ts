import { isReturn, type Step } from '../../contract/recording/recording';
import type { Timeline } from '../../contract/recording/timeline';

/** One execution of a loop, which had not ended when the recording did. */
export interface OpenLoop {
  lines: [number, number];
  depth: number;
  /** The id of the call that it runs in. */
  call: number | undefined;
  /** The steps at which it tested its condition. */
  tests: number[];
}

function isInside({ lines: [first, last], depth, call }: OpenLoop, step: Step, own?: number) {
  if (step.depth !== depth) return step.depth > depth;
  if (own !== call || isReturn(step)) return false;
  const [from, to] = step.loop ?? [step.line, step.line];
  return from >= first && to <= last;
}

/** Outermost first. An inner loop that is entered again starts anew, so it gets no blame for the outer one. */
export function openLoopsOf(timeline: Timeline): OpenLoop[] {
  let open: OpenLoop[] = [];
  for (const [index, step] of timeline.recording.steps.entries()) {
    const { depth, loop } = step;
    const call = timeline.frameAt(index)?.id;
    open = open.filter((each) => isInside(each, step, call));
    if (!loop) continue;
    const same = open.find((each) => each.depth === depth && each.lines.join() === loop.join());
    if (same) same.tests.push(index);
    else open.push({ lines: loop, depth, call, tests: [index] });
  }
  return open;
}
