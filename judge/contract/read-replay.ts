// A tracer is untrusted, so all that it prints is checked before a browser draws it.
import { z } from 'zod';
import { findOrphan } from './binary-tree';
import { excerpt } from './excerpt';
import { InvalidText, type Note, type NoteKey } from './note';
import { frameSchema, MAX_FRAMES, type Replay, replaySchema } from './replay';
import type { Part, PartOf } from './replay-parts';

const LARGEST_MB = 4;
const MOST_POINTERS = 8;
const MOST_TREE_NODES = 64;
const LONGEST_QUOTE = 80;
const GRID_FIELDS = ['move', 'set', 'outline', 'mark'] as const;

/** Frames are then read one at a time, since to collect the faults of them all takes seconds. */
const outerSchema = replaySchema.extend({ frames: z.array(z.unknown()).min(1).max(MAX_FRAMES) });

type Path = PropertyKey[];

function refuse(key: NoteKey & `tracer.${string}`, path: Path, params?: Note['params']): never {
  const steps = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${String(step)}`));
  const field = excerpt(steps.join('').slice(1), LONGEST_QUOTE) || 'JSON';
  throw new InvalidText({ key, params: { field, ...params } });
}

function refuseIssue(issue: z.core.$ZodIssue, within: Path): never {
  const { code } = issue;
  const path = [...within, ...issue.path];
  if (code === 'too_big') refuse('tracer.aboveLimit', path, { limit: Number(issue.maximum) });
  if (code === 'too_small') refuse('tracer.belowLimit', path, { limit: Number(issue.minimum) });
  if (code === 'unrecognized_keys') refuse('tracer.unknownField', [...path, issue.keys[0]]);
  refuse('tracer.wrongForm', path);
}

/** Each field's indices must all be among those that `exists`. */
function checkIndices<Index>(
  fields: Record<string, (Index | null)[] | undefined>,
  exists: (index: Index) => boolean,
  path: Path,
): void {
  for (const [field, indices] of Object.entries(fields)) {
    const stray = indices?.find((index) => index !== null && !exists(index));
    if (stray !== undefined)
      refuse('tracer.noSuchPlace', [...path, field], { index: JSON.stringify(stray) });
  }
}

function checkLength(given: unknown[] | undefined, count: number, path: Path): void {
  if (given && given.length !== count) refuse('tracer.wrongLength', path, { count });
}

function checkGrid(part: PartOf<'grid'>, path: Path): void {
  const { rows, mark, changed } = part;
  const width = rows.at(0)?.length ?? 0;
  rows.forEach((row, index) => checkLength(row, width, [...path, 'rows', index]));
  checkLength(part.rowHeadings, rows.length, [...path, 'rowHeadings']);
  checkLength(part.columnHeadings, width, [...path, 'columnHeadings']);
  checkIndices({ mark, changed }, ([row, column]) => row < rows.length && column < width, path);
}

function checkNodes(part: PartOf<'list' | 'tree'>, path: Path): void {
  const { values, mark, changed, dimmed, pointers = {} } = part;
  const next = part.kind === 'list' ? part.next : undefined;
  checkLength(next, values.length, [...path, 'next']);
  const orphan = findOrphan(values);
  if (orphan >= 0) refuse('tracer.orphan', [...path, 'values', orphan]);
  if (values.filter((value) => value !== null).length > MOST_TREE_NODES)
    refuse('tracer.aboveLimit', [...path, 'values'], { limit: MOST_TREE_NODES });
  const fields = { mark, changed, dimmed, next, pointers: Object.values(pointers) };
  checkIndices(fields, (index) => (values.at(index) ?? null) !== null, path);
}

function checkPart(part: Part, path: Path): void {
  if (part.kind === 'grid') return checkGrid(part, path);
  if ('pointers' in part && Object.keys(part.pointers ?? {}).length > MOST_POINTERS)
    refuse('tracer.aboveLimit', [...path, 'pointers'], { limit: MOST_POINTERS });
  if (part.kind === 'list' || part.kind === 'tree') return checkNodes(part, path);

  const { offset = 0, length: stated } = part.kind === 'array' ? part : {};
  const end = offset + part.values.length;
  const length = stated ?? end;
  if (length < end) refuse('tracer.belowLimit', [...path, 'length'], { limit: end });
  // A pointer may stand outside: that is how many loops end.
  const { mark, changed, dimmed } = part;
  const range = 'range' in part ? part.range : undefined;
  checkIndices({ mark, changed, dimmed, range }, (index) => index < length, path);
}

function checkFrames({ grid, frames }: Replay): void {
  if (!grid && !frames[0].parts) refuse('tracer.gridOrParts', ['frames', 0]);
  for (const [number, frame] of frames.entries()) {
    const misplaced = (grid ? (['parts'] as const) : GRID_FIELDS).find((field) => frame[field]);
    if (misplaced) refuse('tracer.gridOrParts', ['frames', number, misplaced]);
    frame.parts?.forEach((part, index) => checkPart(part, ['frames', number, 'parts', index]));
  }
}

function parse<Schema extends z.ZodType>(
  schema: Schema,
  read: () => unknown,
  path: Path,
): z.infer<Schema> {
  try {
    return schema.parse(read());
  } catch (error) {
    if (error instanceof z.ZodError) refuseIssue(error.issues[0], path);
    // zod overflows the stack when it collects some hundred thousand faults.
    refuse(error instanceof SyntaxError ? 'tracer.notJson' : 'tracer.wrongForm', path);
  }
}

/** Throws `InvalidText`, which names the first field at fault. */
export function readReplay(json: string): Replay {
  if (json.length > LARGEST_MB * 1024 * 1024) refuse('tracer.tooLarge', [], { limit: LARGEST_MB });
  const { frames, ...rest } = parse(outerSchema, () => JSON.parse(json), []);
  const read = frames.map((frame, index) => parse(frameSchema, () => frame, ['frames', index]));
  const replay = { ...rest, frames: read };
  checkFrames(replay);
  return replay;
}
