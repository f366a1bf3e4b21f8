import { createRequire } from 'node:module';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { typeNamed } from '@/judge/contract/value-type';
import { packArguments } from '@/judge/languages/harness-protocol';

const { prepareCall } = createRequire(import.meta.url)(
  '../../../judge/languages/javascript/function-call.cjs',
);

function received(values, types) {
  const packed = packArguments(values, {
    kind: 'function',
    parameters: types.map((type) => ({ type: typeNamed(type) })),
  });
  let seen;
  prepareCall(`solve -1 int ${types.join(' ')}`, packed, String)((...given) => void (seen = given));
  return seen;
}

test('a script gets the integers of each row in an array of its own, however long the row before', () => {
  const row = fc.array(fc.integer(), { maxLength: 3 });
  fc.assert(
    fc.property(fc.array(row), fc.integer(), row, (rows, between, last) => {
      const values = received([rows, between, last], ['int[][]', 'int', 'int[]']);
      expect(values).toEqual([rows, between, last]);
      expect(new Set([...values[0], values[2]]).size).toBe(rows.length + 1);
    }),
  );
});
