import { expect, test } from 'vitest';
import { findGraphFault } from '@/judge/contract/input/graph-faults';
import { chanceOf } from '@/judge/counterexample/recipes/chance.cjs';
import { stdinOf } from '../../support/specs';
import { openJudge, programOf } from './open-judge';

const onlyLanguages = ['typescript'];
const judges = {
  Node: await openJudge({ onlyLanguages }),
  QuickJS: await openJudge({ onlyLanguages, sandboxName: 'portable' }),
};

const RECIPES = `export const recipes = {
  all: (chance, n: number) => [
    chance.integers(n, -1e15, 1e15), chance.distinct(n, 1, 9), chance.word(n, 'ab'),
    chance.shuffled([1, 2, 3]), chance.edges(3, 2),
  ],
};`;

function generate(judge, source, recipe) {
  const [generator, drafts] = [
    programOf('typescript', source),
    [{ recipe, expected: { text: '' } }],
  ];
  return judge.execute({ kind: 'prepare', rules: stdinOf([]), generator, drafts });
}

test.each(Object.keys(judges))('on %s, a recipe gives what it gives everywhere', async (name) => {
  const { tests } = await generate(judges[name], RECIPES, 'all 3 7');
  expect(tests[0].input).toBe(
    '-940201597012049 848412142958819 -25449453480238\n7 9 2\naaa\n2 1 3\n2 1\n1 0\n',
  );
});

test.each([
  ['none 3', 'There is no recipe none, only all'],
  ['all three', 'three is none'],
])('the line "%s" is refused with its cause', async (recipe, cause) => {
  expect((await generate(judges.Node, RECIPES, recipe)).rejected.log).toContain(cause);
});

test('a generator that keeps its own recipes reads its line itself', async () => {
  const source = `const recipes = { echo: (line) => line };
    console.log(recipes.echo(require('fs').readFileSync(0, 'utf8').trim()));`;
  expect((await generate(judges.Node, source, 'echo 1')).tests[0].input).toBe('echo 1\n');
});

test.each([1, 2, 3, 4])('with seed %i, values, trees and graphs are as promised', (seed) => {
  const chance = chanceOf(seed);
  const sorted = chance.distinct(9, -4, 4).sort((one, other) => one - other);
  expect(sorted).toEqual([-4, -3, -2, -1, 0, 1, 2, 3, 4]);
  expect(chance.tree([1, 2, 3], 'left')).toEqual([3, 2, null, 1]);
  expect(chance.tree([1, 2, 3], 'balanced')).toEqual([2, 1, 3]);
  expect(chance.tree([1, 2, 3], 'zigzag')).toEqual([1, null, 3, 2]);
  const graph = { from: 1, simple: true, connected: true };
  for (const count of [5, 9, 15]) {
    const edges = chance.edges(6, count, 1);
    expect(edges).toHaveLength(count);
    expect(findGraphFault(edges, 6, graph)).toBeFalsy();
  }
});
