import { onTestFinished, test } from 'vitest';
import { parseInput } from '@/judge/contract/input/text-form';
import { EVERY_LANGUAGE } from '../../support/cli';
import { startServer } from '../../support/server';
import { quantile, timed } from '../statistics';
import { HELD_OUT_SET } from './held-out-set';
import { TUNING_SET } from './tuning-set';

function cellsIn(value) {
  if (Array.isArray(value)) return value.reduce((sum, item) => sum + cellsIn(item), 0);
  return typeof value === 'string' ? value.length : 1;
}

async function measure(learner, { name, hinted = false, ...code }) {
  const { rules } = await learner.get(`/problems/${code.problem}`);
  const { id, verdict } = await learner.submit(code);
  const { result, ms } = await timed(() => learner.get(`/submissions/${id}/counterexample`));
  return {
    name,
    language: code.language,
    verdict,
    found: result.found,
    cells: result.found ? cellsIn(parseInput(result.input, rules).at(-1)) : null,
    minimal: result.isMinimal,
    tried: result.tried?.inputs,
    seconds: Number((ms / 1000).toFixed(2)),
    hint: result.hint !== null,
    hinted,
  };
}

function summarise(rows) {
  const count = (holds) => rows.filter(holds).length;
  const searched = rows.filter((row) => row.verdict === 'WA' || row.verdict === 'RE');
  const seconds = searched.map((row) => row.seconds);
  const cells = rows.flatMap((row) => row.cells ?? []);
  return {
    solutions: rows.length,
    'WA or RE': searched.length,
    found: count((row) => row.found),
    minimal: count((row) => row.minimal),
    'median cells': quantile(cells, 0.5),
    'most cells': quantile(cells, 1),
    'median s': quantile(seconds, 0.5),
    'longest s': quantile(seconds, 1),
    'hints due': count((row) => row.hinted),
    'hints given': count((row) => row.hinted && row.hint),
    'other hints': count((row) => !row.hinted && row.hint),
  };
}

test('counterexamples, timed from the verdict', async () => {
  const server = await startServer(EVERY_LANGUAGE);
  onTestFinished(() => server.stop());
  const learner = await server.learner();
  const rows = { tuning: [], 'held out': [] };
  for (const wrong of TUNING_SET) rows.tuning.push(await measure(learner, wrong));
  for (const wrong of HELD_OUT_SET) rows['held out'].push(await measure(learner, wrong));
  const all = Object.values(rows).flat();
  console.table(all);
  console.table({
    tuning: summarise(rows.tuning),
    'held out': summarise(rows['held out']),
    all: summarise(all),
  });
});
