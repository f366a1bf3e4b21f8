import { loadavg } from 'node:os';
import { afterAll, expect, test } from 'vitest';
import { openJudge, programOf } from '../../integration/judge/open-judge';
import { quantile, timed } from '../statistics';
import { HELD_OUT_SET, TUNING_SET } from './programs';

const SETS = { tuning: TUNING_SET, 'held out': HELD_OUT_SET };

const judge = await openJudge();
const asProgram = (code) => code && programOf(code.language, code.source);
const rows = [];

function outcomeOf(given, known) {
  if (given === null) return known === null ? 'rightly none' : 'none';
  return given === known ? 'right' : 'WRONG';
}

function lineOutcome(line, { source }) {
  if (line === null) return 'none';
  return source.split('\n')[line - 1].includes('HERE') ? 'right' : 'WRONG';
}

async function measure({ name, problem, order, gauge = 'time', code }) {
  const { rules, reference, sampler, generator, referenceOrder } = problem;
  const { result, ms } = await timed(() =>
    judge.execute({
      kind: 'growth',
      rules,
      gauge,
      program: asProgram(code),
      reference: asProgram(reference),
      sampler: asProgram(sampler),
      generator: asProgram(generator),
    }),
  );
  if (process.env.POINTS) console.log(name, JSON.stringify(result));
  const { exponent, base } = result.code?.trend ?? {};
  return {
    name,
    language: code.language,
    gauge,
    known: order,
    ending: result.ending,
    trend: exponent ? `n^${exponent.toFixed(2)}` : base && `${base.toFixed(2)}^n`,
    order: outcomeOf(result.code?.order ?? null, order),
    reference: gauge === 'time' ? outcomeOf(result.reference?.order ?? null, referenceOrder) : '',
    line: lineOutcome(result.line ?? null, code),
    seconds: Number((ms / 1000).toFixed(1)),
    load: Number(loadavg()[0].toFixed(1)),
  };
}

function summarise(set) {
  const tally = (column) =>
    ['right', 'none', 'rightly none', 'WRONG']
      .map((outcome) => `${set.filter((row) => row[column] === outcome).length} ${outcome}`)
      .join(', ');
  const seconds = set.map((row) => row.seconds);
  return {
    programs: set.length,
    order: tally('order'),
    reference: tally('reference'),
    line: tally('line'),
    'median s': quantile(seconds, 0.5),
    'longest s': quantile(seconds, 1),
  };
}

for (const [set, programs] of Object.entries(SETS)) {
  test.each(programs)(`${set}: $name, in $code.language`, async (known) => {
    const row = await measure(known);
    rows.push({ set, ...row });
    expect(row.order).not.toBe('WRONG');
  });
}

afterAll(() => {
  console.table(rows);
  const sets = Object.keys(SETS).map((set) => [
    set,
    summarise(rows.filter((row) => row.set === set)),
  ]);
  console.table({ ...Object.fromEntries(sets), all: summarise(rows) });
});
