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

/** `mark(board, word)` puts the word's first letter in the board's first cell. */
function markOn(type, before, after) {
  const size = type === 'string[]' ? [ANY_LENGTH] : [ANY_LENGTH, ANY_LENGTH];
  const parameters = [
    { name: 'board', type, size },
    { name: 'word', type: 'string' },
  ];
  return task({ mode: 'in-place', name: 'mark', parameter: 'board' }, parameters, [
    [`${before}\n"xy"`, after],
  ]);
}

const CELLS = ['[["a","b"],["c","d"]]', '[["x","b"],["c","d"]]'];
const AS_CHARACTERS = {
  cpp: 'class Solution { public: void mark(vector<vector<char>>& board, string word) { board[0][0] = word[0]; } };',
  java: 'class Solution { public void mark(char[][] board, String word) { board[0][0] = word.charAt(0); } }',
};
const IN_SWIFT =
  'func mark(_ board: inout [[Character]], _ word: String) { board[0][0] = word.first! }';

TYPE_ROWS.push(
  ...[
    [
      'characters changed in place',
      markOn('char[][]', ...CELLS),
      {
        ...AS_CHARACTERS,
        javascript: 'var mark = function (board, word) { board[0][0] = word[0]; };',
        python:
          'class Solution:\n def mark(self, board: List[List[str]], word: str) -> None: board[0][0] = word[0]',
        c: 'void mark(char** board, int boardSize, int* boardColSize, char* word) { board[0][0] = *word; }',
        swift: IN_SWIFT,
      },
    ],
    [
      'characters for strings of one letter',
      markOn('string[][]', ...CELLS),
      { ...AS_CHARACTERS, swift: IN_SWIFT },
    ],
    [
      'rows of characters for strings',
      markOn('string[]', '["ab","cd"]', '["xb","cd"]'),
      AS_CHARACTERS,
    ],
    [
      'strings for characters',
      markOn('char[][]', ...CELLS),
      {
        cpp: 'void mark(vector<vector<string>>& board, const string& word) { board[0][0] = word.substr(0, 1); }',
        java: 'class Solution { void mark(List<List<String>> board, String word) { board.get(0).set(0, word.substring(0, 1)); } }',
        swift:
          'func mark(_ board: inout [[String]], _ word: String) { board[0][0] = String(word.first!) }',
      },
    ],
    [
      'strings for rows of characters',
      markOn('char[][]', ...CELLS),
      {
        cpp: 'void mark(vector<string>& board, string word) { board[0][0] = word[0]; }',
        java: 'class Solution { void mark(String[] board, String word) { board[0] = word.charAt(0) + board[0].substring(1); } }',
      },
    ],
  ].map(([name, task, programs]) => ({ name, task, programs, verdict: 'AC' })),
  {
    name: 'characters for strings of several letters',
    task: markOn('string[][]', '[["a","bb"]]', '[["x","b"]]'),
    verdict: 'RE',
    programs: AS_CHARACTERS,
  },
);
