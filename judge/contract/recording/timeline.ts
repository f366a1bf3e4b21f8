import { type Frame, type RecordedObject, type Recording, WATCHED_FRAMES } from './recording';

/** How something was from the step `since` until its next version. */
export interface Version<State> {
  since: number;
  state: State;
}

function append<State>(all: Map<number, Version<State>[]>, key: number, next: Version<State>) {
  const versions = all.get(key);
  if (versions) versions.push(next);
  else all.set(key, [next]);
}

function stateAt<State>(versions: Version<State>[], step: number): State | undefined {
  let [low, high] = [0, versions.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (versions[middle].since <= step) low = middle + 1;
    else high = middle;
  }
  return versions[low - 1]?.state;
}

/** A recording, indexed so that any step's state is found without going through those before it. */
export class Timeline {
  private readonly framesByDepth = new Map<number, Version<Frame>[]>();
  private readonly objectsById = new Map<number, Version<RecordedObject>[]>();

  constructor(readonly recording: Recording) {
    for (const [since, { frames = [], objects = [] }] of recording.steps.entries()) {
      for (const state of frames) append(this.framesByDepth, state.depth, { since, state });
      for (const state of objects) append(this.objectsById, state.id, { since, state });
    }
  }

  /** By default the one that is running. */
  frameAt(step: number, depth = this.recording.steps[step].depth): Frame | undefined {
    return stateAt(this.framesByDepth.get(depth) ?? [], step);
  }

  /** The globals and the innermost calls, outermost first. */
  stackAt(step: number): Frame[] {
    const { depth } = this.recording.steps[step];
    const calls = Math.min(depth, WATCHED_FRAMES);
    const depths = Array.from({ length: calls }, (_, index) => depth - calls + 1 + index);
    return [0, ...depths].flatMap((each) => this.frameAt(step, each) ?? []);
  }

  objectAt(step: number, id: number): RecordedObject | undefined {
    return stateAt(this.versionsOf(id), step);
  }

  versionsOf(id: number): Version<RecordedObject>[] {
    return this.objectsById.get(id) ?? [];
  }
}
