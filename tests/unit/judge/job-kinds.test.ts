import { expect, test } from 'vitest';
import { languagesOf, parseJob } from '@/judge/jobs';

const programIn = (language) => ({ language, files: [{ name: 'a', content: { hash: 'a' } }] });
const rules = { call: { mode: 'stdin' } };
const answering = {
  rules,
  checker: programIn('cpp'),
  reference: programIn('python'),
  validators: [{ ...programIn('c'), args: ['--strict'] }],
};
const claim = { expected: { text: '1' }, comparison: { rule: 'lines' } };
const tests = [{ name: 'one', sample: true, input: { hash: 'b' }, shownAnswer: '1', ...claim }];
const program = programIn('java');
const generator = programIn('javascript');
const drafts = [
  { input: { text: '1' }, ...claim },
  { recipe: 'random 1 1', ...claim },
  { shape: 'random', dimensions: { n: 1 }, seed: 1 },
];
const mistakes = [{ name: 'off by one', program: programIn('swift') }];

test.each([
  ['run', { ...answering, program, cases: [{ input: { text: '1' } }] }, 'java,python,cpp,c'],
  ['judge', { rules, checker: programIn('cpp'), program, tests }, 'java,cpp'],
  ['survey', { rules, program, tests }, 'java'],
  ['prepare', { ...answering, generator, drafts, claims: 'keep' }, 'python,cpp,c,javascript'],
  ['trace', { rules, tracer: program, input: { text: '1' } }, 'java'],
  ['search', { ...answering, program, mistakes, afterPass: true }, 'java,python,cpp,c'],
  ['infer', { ...answering, sampler: generator }, 'python,cpp,c,javascript'],
  ['propose', { ...answering, generator, dismissed: [] }, 'python,cpp,c,javascript'],
  ['record', { rules, program, case: { input: { text: '1' } } }, 'java'],
  ['growth', { ...answering, program, gauge: 'time' }, 'java,python,cpp,c'],
  ['draw', { rules, sampler: generator, seed: 1 }, 'javascript'],
])('a %s job is read whole, and names the languages that it needs', (kind, fields, needs) => {
  const job = { kind, ...fields };
  expect(parseJob(job)).toEqual(job);
  expect(languagesOf(job).join()).toBe(needs);
});

test.each([
  [{ kind: 'dance' }, 'at kind'],
  [{ kind: 'judge', rules, program }, 'at tests'],
  [{ kind: 'judge', program, tests }, 'at rules'],
  [{ kind: 'judge', rules, program: programIn('cobol'), tests }, 'at program.language'],
])('a malformed job is refused, with the place of the fault', (job, place) => {
  expect(() => parseJob(job)).toThrow(place);
});
