// Learns what a problem's inputs look like, by putting changed samples to its validators.
import { type Admits, type Column, studyColumns } from './columns';
import { cutsOf, type Pointers } from './cuts';
import { placesOf } from './decimal';
import { guessLayouts } from './guess-layouts';
import { ANY_LINES, type Layout, type Lines, toLines, toText } from './layout';
import { findPointers } from './pointers';
import { type Axis, Sheet, upTo } from './sheet';

export interface Study {
  layout: Layout;
  columns: Map<string, Column>;
  pointers: Pointers;
}

type AdmitsText = (text: string) => Promise<boolean>;

const LAYOUTS_TRIED = 60;
const COST_BEYOND_A_SOUND_ONE = 3;
const SAMPLES_TRIED = 3;
const NONSENSE_LINE = ['?', '-0.', '?!'];
const ABSURD_NUMBER = `-1${'0'.repeat(30)}`;
const WORDS_TRIED = 4;

/**
 * Whether the validators check a whole input. One that was written to check a single promise, beside
 * another that checks the format, would let inputs through that the statement rules out.
 */
export async function areStrict(sample: string, admits: AdmitsText): Promise<boolean> {
  if (!(await admits(sample))) return false;
  const lines = toLines(sample);
  const spoilt = [[...lines, NONSENSE_LINE]];
  for (const [line, words] of lines.entries()) {
    if (line > 0 && line < lines.length - 1) continue;
    for (const [index, word] of words.slice(0, WORDS_TRIED).entries())
      if (placesOf(word) !== null) spoilt.push(lines.with(line, words.with(index, ABSURD_NUMBER)));
  }
  for (const each of spoilt) if (await admits(toText(each))) return false;
  return true;
}

/** Before anything is known, any whole number might point at an axis's count. */
function guessPointers(sheet: Sheet, { count, size }: Axis): Pointers {
  if (!count) return new Map();
  const cells = sheet.cellsUnder(count).filter((cell) => !sheet.axisCountedBy(cell));
  const isStep = (word: string) =>
    placesOf(word) === 0 && Number(word) >= 0 && Number(word) <= size;
  const others = new Set(cells.filter(({ word }) => !isStep(word)).map(({ column }) => column));
  const steps = cells.filter(({ column }) => !others.has(column));
  const first = steps.some(({ word }) => Number(word) === size) ? 1 : 0;
  return new Map(steps.map(({ column }) => [column, { target: count.column, first }]));
}

/** One step more, or one fewer. */
function* resizingsOf(sheet: Sheet, axis: Axis): Generator<Sheet | null> {
  const { size } = axis;
  if (size === 0) return;
  yield sheet.resized(new Map([[axis, [...upTo(size), size - 1]]]));
  yield* cutsOf(sheet, new Map([[axis, upTo(size - 1)]]), guessPointers(sheet, axis));
  yield sheet.resized(new Map([[axis, upTo(size, 1)]]));
}

/** For each axis, whether the validators let it change. */
async function tryAxes(samples: Sheet[], admits: Admits): Promise<boolean[]> {
  async function canChange(name: string): Promise<boolean> {
    for (const sheet of samples) {
      const axis = sheet.axes.find((each) => each.name === name);
      for (const resized of axis ? resizingsOf(sheet, axis) : [])
        if (await admits(resized)) return true;
    }
    return false;
  }
  const results: boolean[] = [];
  for (const name of new Set(samples.flatMap(({ axes }) => axes.map((axis) => axis.name)))) {
    const result = await canChange(name);
    // Lines of several widths claim nothing: each may be a command, with a width of its own.
    if (result || !name.startsWith('words')) results.push(result);
  }
  return results;
}

function sheetsOf(layout: Layout, examples: Lines[]): Sheet[] {
  return examples.flatMap((lines) => Sheet.of(layout, lines) ?? []);
}

/** The one with the most axes that can change, less those that cannot. */
async function chooseLayout(samples: Lines[], examples: Lines[], admits: Admits): Promise<Layout> {
  let best = { layout: ANY_LINES, score: -Infinity };
  async function isSound(layout: Layout): Promise<boolean> {
    const results = await tryAxes(sheetsOf(layout, samples), admits);
    const score = results.reduce((sum, canChange) => sum + (canChange ? 1 : -1), 0);
    if (score > best.score) best = { layout, score };
    return score > 0 && score === results.length;
  }
  let [tried, highestCost] = [0, Infinity];
  for (const { layout, cost } of guessLayouts(examples)) {
    if (cost > highestCost || tried++ === LAYOUTS_TRIED) break;
    if (await isSound(layout)) highestCost = Math.min(highestCost, cost + COST_BEYOND_A_SOUND_ONE);
  }
  if (best.score <= 0 && (await isSound(ANY_LINES))) return ANY_LINES;
  return best.layout;
}

/** The validators are asked only about the samples. `others` must fit the layout too. */
export async function study(
  sampleTexts: string[],
  otherTexts: string[],
  admitsText: AdmitsText,
): Promise<Study> {
  const admits: Admits = async (sheet) => sheet !== null && admitsText(sheet.text);
  const samples = sampleTexts.map(toLines);
  const examples = [...samples, ...otherTexts.map(toLines)];
  // A last line that can go is no sentinel, and a first line that can come twice holds no count.
  const [first] = samples;
  for (const lines of [first.slice(0, -1), [first[0], ...first]])
    if (lines.length > 0 && (await admitsText(toText(lines)))) examples.push(lines);
  const layout = await chooseLayout(samples.slice(0, SAMPLES_TRIED), examples, admits);
  const sheets = sheetsOf(layout, examples);
  const probed = sheets.slice(0, samples.length);
  const columns = await studyColumns(probed, admits);
  return { layout, columns, pointers: await findPointers(columns, probed, sheets, admits) };
}
