// How copies rank against independent solutions in IR-Plag, by Karnalim, Budi, Toba and Joy.
// `IR_PLAG` is the unpacked folder that holds `case-01` to `case-07`.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import mean from 'lodash/mean.js';
import meanBy from 'lodash/meanBy.js';
import { expect, test } from 'vitest';
import { hashesOf } from '@/lib/similarity/fingerprints';
import { rankPairs } from '@/lib/similarity/rank';
import { needs } from '../../support/needs';

const FOLDER = process.env.IR_PLAG ?? '';
const TUNED_ON = ['02', '03', '05'];
const HELD_OUT = ['01', '04', '06', '07'];
const LEVELS = ['L1', 'L2', 'L3', 'L4', 'L5', 'L6'];

type Edit = (source: string) => string;
type Task = Awaited<ReturnType<typeof readTask>>;
/** Each against the original. */
type Scores = { copies: number[]; independent: number[] };

async function readTask(number: string, edit: Edit) {
  const read = (part: string) => {
    const folder = path.join(FOLDER, `case-${number}`, part);
    const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();
    const sources = files
      .filter((file) => file.endsWith('.java'))
      .map((file) => edit(readFileSync(path.join(folder, file), 'utf8')));
    return Promise.all(
      sources.map(async (source) => (await hashesOf({ language: 'java', source }))!),
    );
  };
  const [original] = await read('original');
  const levels = await Promise.all(LEVELS.map((level) => read(`plagiarized/${level}`)));
  return { original, independent: await read('non-plagiarized'), levels };
}

/** In a class of the original, the independent solutions and these copies. */
function scoresIn({ original, independent }: Task, copies: Int32Array[]): Scores {
  const programs = [original, ...independent, ...copies].map((hashes, id) => ({ id, hashes }));
  const { pairs } = rankPairs({ programs, starters: [], classSize: programs.length });
  const scores = pairs
    .filter(({ ids }) => ids[0] === 0)
    .sort((first, second) => first.ids[1] - second.ids[1])
    .map(({ similarity }) => similarity);
  expect(scores).toHaveLength(programs.length - 1);
  return { independent: scores.splice(0, independent.length), copies: scores };
}

function areaUnderRoc({ copies, independent }: Scores) {
  return mean(
    copies.flatMap((copy) => independent.map((each) => (Math.sign(copy - each) + 1) / 2)),
  );
}

/** An independent solution with an equal score counts as ahead. */
function averagePrecision({ copies, independent }: Scores) {
  return meanBy(copies, (copy) => {
    const reaching = (scores: number[]) => scores.filter((score) => score >= copy).length;
    return reaching(copies) / (reaching(copies) + reaching(independent));
  });
}

const figuresOf = (classes: Scores[]) =>
  [areaUnderRoc, averagePrecision].map((each) => meanBy(classes, each).toFixed(2)).join(' / ');

function rowOf(tasks: Task[]) {
  const alone = LEVELS.map((_, level) =>
    tasks.flatMap((task) => task.levels[level].map((copy) => scoresIn(task, [copy]))),
  );
  return {
    ...Object.fromEntries(LEVELS.map((name, level) => [name, figuresOf(alone[level])])),
    'one copy': figuresOf(alone.flat()),
    'a level': figuresOf(tasks.flatMap((task) => task.levels.map((all) => scoresIn(task, all)))),
    'all copies': figuresOf(tasks.map((task) => scoresIn(task, task.levels.flat()))),
  };
}

const EDITS: Record<string, Edit> = {
  'as published': (source) => source,
  // A judge fixes what a program prints, so there the wording of a prompt gives nothing away.
  'with every string emptied': (source) => source.replace(/"(?:\\.|[^"\\\n])*"/g, '""'),
};

test
  .runIf(needs('IR-Plag', FOLDER !== '', 'set IR_PLAG, as docs/similarity.md says'))
  .each(Object.keys(EDITS))('area under the ROC curve / average precision, %s', async (name) => {
  const rows = {};
  for (const [label, numbers] of Object.entries({ 'held out': HELD_OUT, 'tuned on': TUNED_ON })) {
    const tasks = await Promise.all(numbers.map((number) => readTask(number, EDITS[name])));
    for (const [index, number] of numbers.entries()) rows[`task ${number}`] = rowOf([tasks[index]]);
    rows[label] = rowOf(tasks);
  }
  console.log(name);
  console.table(rows);
});
