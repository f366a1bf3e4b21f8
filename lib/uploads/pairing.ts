// Tells from names alone which files of a zip are inputs, and which answer belongs to which.
import { withPauses } from '../base/pauses';
import { Refusal } from '../base/refusal';
import { checkTestCount } from '../test-cases/room';

export interface Pair<File> {
  /** Its path with no extension, no word for its role and no folder that all have in common. */
  name: string;
  input: File;
  answer?: File;
}

interface Sorted<File> {
  file: File;
  role: 'input' | 'answer' | 'plain';
  segments: string[];
  key: string;
}

const INPUT = 'inputs?|in|입력';
const ROLE = `${INPUT}|outputs?|out|answers?|ans|expected|results?|sol|solutions?|출력|정답|결과`;
const IS_INPUT = new RegExp(`^(?:${INPUT})$`, 'i');
const IS_ROLE = new RegExp(`^(?:${ROLE})$`, 'i');
const ROLE_IN_NAME = [
  // `1.in`, `1.ans.txt`, `big_input.txt`
  `(?<stem>.+)[-_. ](?<role>${ROLE})(?:\\.txt)?`,
  // Polygon's `01.a`
  `(?<stem>.+)\\.(?<role>a)`,
  // `input1.txt`, `output_big.txt`, `input.txt`
  `(?<role>${ROLE})(?:[-_. ]|(?=\\d)|$)(?<stem>[^.]*?)(?:\\.?txt)?`,
].map((pattern) => new RegExp(`^${pattern}$`, 'i'));
const NO_TEST = /^(?:\.|read_?me\b|licen[cs]e\b|makefile$|thumbs\.db$|desktop\.ini$)/i;

const naturally = new Intl.Collator('en', { numeric: true }).compare;

function sortOut<File extends { path: string }>(file: File): Sorted<File> | null {
  const folders = file.path.split('/');
  const base = folders.pop() ?? '';
  if (NO_TEST.test(base) || folders.some((folder) => /^\.[^.]/.test(folder))) return null;
  const named = ROLE_IN_NAME.map((pattern) => pattern.exec(base)?.groups).find(Boolean);
  const plain = /^(?:([^.]+)|(.+)\.(?:txt|dat))$/i.exec(base);
  if (!named && !plain) return null;
  const word = named?.role ?? folders.findLast((folder) => IS_ROLE.test(folder));
  // `input1.in` goes with `output1.out`.
  const inner = named && ROLE_IN_NAME[2].exec(named.stem)?.groups;
  const stem = inner?.stem ?? named?.stem ?? plain?.[1] ?? plain?.[2] ?? '';
  const segments = [...folders.filter((folder) => !IS_ROLE.test(folder)), stem].filter(Boolean);
  const unnamedRole = /^\d+$/.test(base) ? 'input' : 'plain';
  const role = word === undefined ? unnamedRole : IS_INPUT.test(word) ? 'input' : 'answer';
  return { file, role, segments, key: segments.join('/').toLowerCase() };
}

/** A key without the word that stands beside its number: `test1` and `1_test` give `1`. */
function withoutWord(key: string): string {
  const start = key.lastIndexOf('/') + 1;
  const stem = key.slice(start).replace(/^\p{L}+[-_. ]?(?=\d|$)|[-_. ]tests?$|^tests?[-_. ]/u, '');
  return (key.slice(0, start) + stem).replace(/\/$/, '');
}

/** `test1.txt` goes with `result1.txt`, unless that answer has an input of its very name. */
function matchLeftovers<File>(sorted: Sorted<File>[], answers: Map<string, File>): void {
  const candidates = sorted.filter(({ role }) => role !== 'answer');
  const taken = new Set(candidates.map(({ key }) => key));
  for (const candidate of candidates) {
    if (answers.has(candidate.key)) continue;
    const outsideFolder = candidate.key.replace(/(?<=^|\/)tests?\/(?=[^/]*$)/, '');
    const keys = [withoutWord(candidate.key), outsideFolder, withoutWord(outsideFolder)];
    candidate.key = keys.find((key) => answers.has(key) && !taken.has(key)) ?? candidate.key;
  }
}

/** Two inputs such as `q1.txt` and `a1.txt`, if all come in such twos and none has an answer. */
export function findPossiblePair<File extends { path: string }>(
  pairs: Pair<File>[],
): [File, File] | undefined {
  const byNumber = new Map<string, File[]>();
  for (const { name, input, answer } of pairs) {
    if (answer || /\.in$/i.test(input.path)) return undefined;
    const number = /\d+/.exec(name.slice(name.lastIndexOf('/') + 1))?.[0];
    if (!number) return undefined;
    byNumber.set(number, [...(byNumber.get(number) ?? []), input]);
  }
  const groups = [...byNumber.values()];
  return groups.every(({ length }) => length === 2) ? (groups[0] as [File, File]) : undefined;
}

/** A file such as `3.txt` is an input if it has an answer, or if nothing looks more like one. */
function chooseInputs<File>(sorted: Sorted<File>[], answers: Map<string, File>): Sorted<File>[] {
  const named = sorted.filter(({ role }) => role === 'input');
  const taken = new Set(named.map(({ key }) => key));
  const plain = sorted.filter(({ role, key }) => role === 'plain' && !taken.has(key));
  const certain = [...named, ...plain.filter(({ key }) => answers.has(key))];
  const numbered = plain.filter(({ segments }) => /\d/.test(segments.at(-1) ?? ''));
  if (named.length > 0) return certain;
  const likely = [...new Set([...certain, ...numbered])];
  return likely.length > 0 ? likely : plain;
}

function countCommonFolders(paths: string[][]): number {
  const isCommon = (depth: number) =>
    paths.every((segments) => depth < segments.length - 1 && segments[depth] === paths[0][depth]);
  let depth = 0;
  while (paths.length > 0 && isCommon(depth)) depth++;
  return depth;
}

/** The pairs in natural order: 2 comes before 10. */
export async function pairFiles<File extends { path: string }>(
  files: File[],
): Promise<Pair<File>[]> {
  const sorted: Sorted<File>[] = [];
  for await (const file of withPauses(files)) {
    const found = sortOut(file);
    if (found) sorted.push(found);
  }
  const answers = new Map<string, File>();
  for (const { file, role, key } of sorted) {
    // Where a contest's data has both, `.ans` is the jury's and `.out` only an example.
    if (role === 'answer' && (!answers.has(key) || /\.ans$/i.test(file.path)))
      answers.set(key, file);
  }
  matchLeftovers(sorted, answers);
  const inputs = chooseInputs(sorted, answers);
  checkTestCount(inputs.length);
  inputs.sort((one, other) => naturally(one.key, other.key));
  const owners = new Map<string, File>();
  for (const { file, key } of inputs) {
    const rival = owners.get(key);
    if (rival && answers.has(key)) {
      throw new Refusal(422, 'ambiguousPair', { params: { one: rival.path, other: file.path } });
    }
    owners.set(key, file);
  }
  const common = countCommonFolders(inputs.map(({ segments }) => segments));
  return inputs.map(({ file, segments, key }) => ({
    name: segments.slice(common).join('/'),
    input: file,
    answer: answers.get(key),
  }));
}
