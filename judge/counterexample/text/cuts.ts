// The ways to drop steps of an axis. Where other numbers point at them, as edges do at nodes, only
// some of the ways leave a valid input, and only some of those keep what it meant.
import { Components } from '../../contract/input/graph-faults';
import { type Axis, type Cell, itemsAt, type Picks, type Sheet, upTo } from './sheet';

/** The numbers of a column run from `first`, through as many as the heading `target` says. */
export interface Pointer {
  target: string;
  first: number;
}

/** By column. */
export type Pointers = Map<string, Pointer>;

interface Link {
  cell: Cell;
  first: number;
  /** Counted from 0. */
  step: number;
}

const MAX_UNLISTED_STEPS = 1_000_000;

function targetsIn(sheet: Sheet, pointers: Pointers): Cell[] {
  const targets = new Set([...pointers.values()].map(({ target }) => target));
  return targets.size > 0 ? sheet.headings.filter(({ column }) => targets.has(column)) : [];
}

/** A number below the first, such as 0 for "none", points nowhere. */
function linksTo(target: Cell, sheet: Sheet, pointers: Pointers): Link[] {
  const links: Link[] = [];
  for (const cell of sheet.cellsUnder(target)) {
    const pointer = pointers.get(cell.column);
    if (pointer?.target !== target.column) continue;
    const step = Number(cell.word) - pointer.first;
    if (step >= 0) links.push({ cell, first: pointer.first, step });
  }
  return links;
}

function pointing({ cell, first }: Link, step: number): [Cell, string] {
  return [cell, `${step + first}`];
}

/** The place among sorted steps of this one, or else of the nearest before it. */
function rankOf(step: number, sorted: number[]): number {
  let [low, high] = [0, sorted.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (sorted[middle] <= step) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** With those that nothing lists, such as the nodes of a graph that is given by its edges. */
export function axesOf(sheet: Sheet, pointers: Pointers): Axis[] {
  const unlisted = targetsIn(sheet, pointers)
    .filter((count) => !sheet.axisCountedBy(count) && Number(count.word) <= MAX_UNLISTED_STEPS)
    .map((count) => ({ name: count.column, size: Number(count.word), count, runs: [] }));
  return [...unlisted, ...sheet.axes];
}

/** Drops nodes with their edges: numbers follow what they point at, and rows whose node is gone go too. */
function severed(sheet: Sheet, picks: Picks, pointers: Pointers): Sheet | null {
  const changes: [Cell, string][] = [];
  const brokenLines = new Set<number>();
  const targets = new Set<Axis>();
  for (const [axis, kept] of picks) {
    for (const link of axis.count ? linksTo(axis.count, sheet, pointers) : []) {
      const rank = rankOf(link.step, kept);
      if (kept[rank] !== link.step) brokenLines.add(link.cell.line);
      changes.push(pointing(link, rank));
      targets.add(axis);
    }
  }
  const wider = new Map(picks);
  for (const axis of sheet.axes.filter((each) => !targets.has(each))) {
    const [run] = axis.runs;
    if (run.of !== 'lines' || run.scale !== 1 || run.offset !== 0) continue;
    const whole = upTo(axis.size).filter((step) => !brokenLines.has(run.starts[step]));
    if (whole.length < axis.size) wider.set(axis, whole);
  }
  return sheet.changed(changes, wider);
}

/** Drops edges by making their two ends one node, which keeps a tree a tree. */
function contracted(sheet: Sheet, picks: Picks, pointers: Pointers): Sheet | null {
  const droppedLines = new Set<number>();
  for (const [{ runs }, kept] of picks) {
    for (const run of runs) {
      if (run.of !== 'lines') continue;
      const items = new Set(itemsAt(run, kept));
      run.starts.slice(0, -1).forEach((line, item) => items.has(item) || droppedLines.add(line));
    }
  }
  const changes = targetsIn(sheet, pointers).flatMap((target) => {
    const links = linksTo(target, sheet, pointers);
    const nodes = new Components();
    for (const [index, { cell, step }] of links.entries()) {
      const next = links.at(index + 1);
      if (next?.cell.line === cell.line && droppedLines.has(cell.line)) nodes.join(next.step, step);
    }
    return links
      .filter(({ cell }) => !droppedLines.has(cell.line))
      .map((link) => pointing(link, nodes.rootOf(link.step)));
  });
  return sheet.changed(changes, picks);
}

/** Closes the gaps among the steps that rows point at. Their count follows, unless it is `settled`. */
export function renumbered(sheet: Sheet, pointers: Pointers, settled: string[] = []): Sheet | null {
  const changes: [Cell, string][] = [];
  const picks: Picks = new Map();
  for (const target of targetsIn(sheet, pointers)) {
    const links = linksTo(target, sheet, pointers);
    const listed = links.filter(({ cell }) => !sheet.isHeading(cell));
    const used = [...new Set(listed.map(({ step }) => step))].sort((one, other) => one - other);
    const isSettled = settled.includes(target.column);
    const last = (isSettled || used.length === 0 ? Number(target.word) : used.length) - 1;
    for (const link of links) {
      const rank = used.length > 0 ? rankOf(link.step, used) : link.step;
      changes.push(pointing(link, Math.min(rank, last)));
    }
    if (isSettled || used.length === 0) continue;
    const axis = sheet.axisCountedBy(target);
    if (axis) picks.set(axis, used);
    else changes.push([target, `${used.length}`]);
  }
  return sheet.changed(changes, picks);
}

/** The plainest first. Each list of picks must be in order, with no repeats. */
export function* cutsOf(sheet: Sheet, picks: Picks, pointers: Pointers): Generator<Sheet | null> {
  const plain = sheet.resized(picks);
  yield plain;
  if (!plain || pointers.size === 0) return;
  const names = [...picks.keys()].map(({ name }) => name);
  if ([...pointers.values()].some(({ target }) => names.includes(target)))
    yield severed(sheet, picks, pointers);
  yield renumbered(plain, pointers, names);
  if (![...picks.keys()].some(({ runs }) => runs.some(({ of }) => of === 'lines'))) return;
  const merged = contracted(sheet, picks, pointers);
  yield merged && renumbered(merged, pointers, names);
}
