// Every type of the input spec, into a function and back out.
import { ANY_LENGTH, task } from './tasks';

const SCALARS = {
  int: {
    values: ['-2147483648', '2147483647', '0'],
    c: 'int',
    cpp: 'int',
    java: 'int',
    swift: 'Int',
  },
  long: {
    values: ['-9223372036854775808', '9223372036854775807', '9007199254740993'],
    c: 'long long',
    cpp: 'long long',
    java: 'long',
    swift: 'Int64',
  },
  float: {
    values: ['0.1', '-1.7976931348623157e+308', '3'],
    c: 'double',
    cpp: 'double',
    java: 'double',
    swift: 'Double',
  },
  bool: {
    values: ['true', 'false', 'true'],
    c: 'bool',
    cpp: 'bool',
    java: 'boolean',
    swift: 'Bool',
  },
  string: {
    values: ['"네모 🙂"', '"a\\"b\\\\c\\n\\u0001"', '""'],
    c: 'char*',
    cpp: 'string',
    java: 'String',
    swift: 'String',
  },
};

/** `join(one, list, rows)` returns `[[one], list, ...rows]`. */
export const TYPE_ROWS = Object.entries(SCALARS).map(
  ([
    scalar,
    {
      values: [first, second, third],
      c,
      cpp,
      java,
      swift,
    },
  ]) => ({
    name: `${scalar}, ${scalar}[] and ${scalar}[][] arrive and return exactly`,
    verdict: 'AC',
    task: task(
      { mode: 'function', name: 'join', returns: `${scalar}[][]` },
      [
        { name: 'one', type: scalar },
        { name: 'list', type: `${scalar}[]`, size: [ANY_LENGTH] },
        { name: 'rows', type: `${scalar}[][]`, size: [ANY_LENGTH, ANY_LENGTH] },
      ],
      [
        [
          `${first}\n[${second},${third}]\n[[${third}],[],[${first},${second}]]`,
          `[[${first}],[${second},${third}],[${third}],[],[${first},${second}]]`,
        ],
        [`${second}\n[]\n[]`, `[[${second}],[]]`],
      ],
    ),
    programs: {
      javascript: 'const join = (one, list, rows) => [[one], list, ...rows];',
      python: 'def join(one, list, rows): return [[one], list, *rows]',
      c: `${c}** join(${c} one, ${c}* list, int listSize, ${c}** rows, int rowsSize, int* rowsColSize, int* returnSize, int** returnColumnSizes) {
  static ${c} alone, *all[12]; static int sizes[12];
  alone = one; all[0] = &alone; sizes[0] = 1; all[1] = list; sizes[1] = listSize;
  for (int i = 0; i < rowsSize; i++) { all[i + 2] = rows[i]; sizes[i + 2] = rowsColSize[i]; }
  *returnSize = rowsSize + 2; *returnColumnSizes = sizes; return all; }`,
      cpp: `auto join(${cpp} one, vector<${cpp}> list, vector<vector<${cpp}>> rows) { rows.insert(rows.begin(), {vector<${cpp}>(1, one), list}); return rows; }`,
      java: `class Solution { List<${java}[]> join(${java} one, ${java}[] list, ${java}[][] rows) {
  List<${java}[]> all = new ArrayList<>(List.of(new ${java}[] {one}, list)); Collections.addAll(all, rows); return all; } }`,
      swift: `func join(_ one: ${swift}, _ list: [${swift}], _ rows: [[${swift}]]) -> [[${swift}]] { [[one], list] + rows }`,
    },
  }),
);

TYPE_ROWS.push({
  name: 'a 64-bit integer that is off by one',
  verdict: 'WA',
  task: task(
    { mode: 'function', name: 'same', returns: 'long[]' },
    [{ name: 'n', type: 'long' }],
    [['9007199254740993', '[9007199254740993]']],
  ),
  programs: {
    javascript: 'const same = (n) => [Number(n)];',
    python: 'def same(n): return [n - 1]',
    c: 'long long* same(long long n, int* returnSize) { static long long all[1]; *all = n - 1; *returnSize = 1; return all; }',
  },
});
