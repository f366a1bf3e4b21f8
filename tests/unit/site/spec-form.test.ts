import { expect, test } from 'vitest';
import { blankDraft } from '@/app/admin/problems/[slug]/edit/draft';
import { findConflicts, mergeDrafts } from '@/app/admin/problems/[slug]/edit/merge-drafts';
import { withReferencesRenamed } from '@/app/admin/problems/[slug]/edit/spec/names';
import { withType } from '@/app/admin/problems/[slug]/edit/spec/rule-changes';
import { parseInput } from '@/judge/contract/input/text-form';
import { rulesSchema } from '@/judge/contract/rules-schema';
import { chooseTests } from '@/lib/quality/choose-tests';
import { SPECS } from '../../support/specs';

function renamed(rules, from, to) {
  const follow = (name) => (name === from ? to : name);
  const { sizes, parameters } = rules.input;
  const input = {
    ...rules.input,
    sizes: Object.fromEntries(Object.entries(sizes).map(([name, range]) => [follow(name), range])),
    parameters: parameters.map((each) => ({ ...each, name: follow(each.name) })),
  };
  return withReferencesRenamed({ ...rules, input }, { from, to });
}

test.each(Object.entries(SPECS))('renaming keeps the meaning of %s', (_, { rules, example }) => {
  const { sizes, parameters } = rules.input;
  for (const name of [...Object.keys(sizes), ...parameters.map((each) => each.name)]) {
    const next = rulesSchema.parse(renamed(rules, name, 'other'));
    expect(parseInput(example, next)).toEqual(parseInput(example, rules));
    expect(renamed(next, 'other', name)).toEqual(rules);
  }
  for (const parameter of parameters)
    expect(withType(parameter, parameter.type)).toMatchObject(parameter);
});

test('a method follows the constructor’s parameter, unless it has one of that name', () => {
  const rules = structuredClone(SPECS.calls.rules);
  const [get, put] = rules.call.methods;
  get.parameters[0].max = 'capacity - 1';
  put.parameters[0].name = put.parameters[1].max = 'capacity';
  const { methods } = renamed(rules, 'capacity', 'room').call;
  expect([methods[0].parameters[0].max, methods[1].parameters[1].max]).toEqual([
    'room - 1',
    'capacity',
  ]);
});

test('a change of type drops only what the new type cannot have', () => {
  const [, edges] = SPECS.simpleGraph.rules.input.parameters;
  expect(withType(edges, 'long[][]')).toEqual({ ...edges, type: 'long[][]' });
  expect(withType(edges, 'int[]')).toEqual({ name: 'edges', type: 'int[]', size: [edges.size[0]] });
});

test.each([
  ['parameters', SPECS.list.rules, (rules, index) => rules.input.parameters[index]],
  ['methods', SPECS.calls.rules, (rules, index) => rules.call.methods[index].parameters[0]],
])('two admins can change different %s, and are asked about one', (_, rules, partOf) => {
  const base = { ...blankDraft('en'), rules };
  function edited(draft, index, min) {
    const copy = structuredClone(draft);
    partOf(copy.rules, index).min = min;
    return copy;
  }
  const mine = edited(base, 0, 2);
  expect(mergeDrafts({ base, mine, theirs: edited(base, 1, 3) })).toEqual(edited(mine, 1, 3));
  const drafts = { base, mine, theirs: edited(base, 0, 3) };
  const [conflict] = findConflicts(drafts);
  expect(mergeDrafts(drafts, [[conflict, 'theirs']])).toEqual(drafts.theirs);
});

test('a suite keeps the fewest spare inputs that catch what its other tests miss', () => {
  const tests = Array.from({ length: 8 }, (_, index) => ({
    purpose: index === 0 ? 'edge' : 'spare',
    expectedHash: `${index}`,
  }));
  const suspects = [[0, 1], [2, 3], [3, 4], [5], []].map((each) => each.map((at) => tests[at]));
  expect(chooseTests(tests, suspects).map((kept) => tests.indexOf(kept))).toEqual([0, 3, 5]);
});
