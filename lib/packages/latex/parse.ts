// Reads LaTeX into a tree, in one pass. It never fails: what is not closed runs to the end.

export type Node =
  | { kind: 'text'; text: string }
  | { kind: 'command'; name: string; option?: string }
  | { kind: 'maths'; source: string; isDisplayed: boolean }
  | { kind: 'code'; text: string; isBlock: boolean }
  | { kind: 'group'; nodes: Node[]; source: string }
  | { kind: 'environment'; name: string; nodes: Node[] };

const MAX_DEPTH = 64;
const COMMENT = /%.*(?:\n[ \t]*(?![ \t\n]))?/y;
const BEGIN = /\\begin\s*\{([A-Za-z]+\*?)\}/y;
const END = /\\end\s*\{[A-Za-z]+\*?\}/y;
const OPTION = /\[([^\]\n]{0,200})\]/y;
const VERB = /\\(?:verb\*?|lstinline)([^A-Za-z\s{])(.{0,1000}?)\1/y;
const ADDRESS = /\\(url|href)\{([^{}\n]*)\}/y;
const MATHS_START = /\$\$?|\\[([]/y;
const COMMAND = /\\(?:([A-Za-z]+)\*?[ \t]*|([^]))/y;
const TEXT = /[^\\${}%&]+|[^]/y;

const MATHS_ENDS: Record<string, string> = { $: '$', $$: '$$', '\\(': '\\)', '\\[': '\\]' };
const CODE_BLOCKS = /^(?:[Vv]erbatim|lstlisting|minted)\*?$/;
/** Each with the environment that KaTeX has for it, if it needs one. */
const DISPLAYS = new Map([
  ...['equation', 'displaymath'].map((name) => [name, ''] as const),
  ...['align', 'eqnarray', 'flalign'].map((name) => [name, 'aligned'] as const),
  ...['gather', 'multline'].map((name) => [name, 'gathered'] as const),
]);

export function parseLatex(source: string): Node[] {
  let position = 0;

  function take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = position;
    const match = pattern.exec(source);
    if (match) position = pattern.lastIndex;
    return match;
  }

  function takeUpTo(end: string, { hasEscapes = false } = {}): string {
    const start = position;
    while (position < source.length && !source.startsWith(end, position)) {
      position += hasEscapes && source[position] === '\\' ? 2 : 1;
    }
    const text = source.slice(start, position);
    position += end.length;
    return text;
  }

  function readEnvironment(name: string, depth: number): Node {
    const display = DISPLAYS.get(name.replace('*', ''));
    if (display !== undefined) {
      const body = takeUpTo(`\\end{${name}}`);
      const wrapped = display ? `\\begin{${display}}${body}\\end{${display}}` : body;
      return { kind: 'maths', source: wrapped, isDisplayed: true };
    }
    take(OPTION);
    if (!CODE_BLOCKS.test(name))
      return { kind: 'environment', name, nodes: readNodes(END, depth + 1) };
    return { kind: 'code', text: takeUpTo(`\\end{${name}}`).replace(/^.*\n/, ''), isBlock: true };
  }

  function readNext(depth: number): Node[] {
    if (take(COMMENT)) return [];
    const environment = depth < MAX_DEPTH && take(BEGIN);
    if (environment) return [readEnvironment(environment[1], depth)];
    const verb = take(VERB);
    if (verb) return [{ kind: 'code', text: verb[2], isBlock: false }];
    const address = take(ADDRESS);
    if (address) return [{ kind: 'command', name: address[1], option: address[2] }];
    const opening = take(MATHS_START)?.[0];
    if (opening) {
      const maths = takeUpTo(MATHS_ENDS[opening], { hasEscapes: true });
      return [{ kind: 'maths', source: maths, isDisplayed: opening === '$$' || opening === '\\[' }];
    }
    const command = take(COMMAND);
    if (command) {
      const name = command[1] ?? command[2];
      const option = command[1] || name === '\\' ? take(OPTION)?.[1] : undefined;
      return [{ kind: 'command', name, option }];
    }
    const text = take(TEXT)?.[0] ?? '';
    if (text !== '{' || depth >= MAX_DEPTH) return [{ kind: 'text', text }];
    const start = position;
    const nodes = readNodes(/\}/y, depth + 1);
    return [{ kind: 'group', nodes, source: source.slice(start, position - 1) }];
  }

  function readNodes(end: RegExp | null, depth: number): Node[] {
    const nodes: Node[] = [];
    while (position < source.length && !(end && take(end))) nodes.push(...readNext(depth));
    return nodes;
  }

  return readNodes(null, 0);
}
