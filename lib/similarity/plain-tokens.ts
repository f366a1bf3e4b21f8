// Tokens without a grammar, for code with braces and C's comments.
import { END, NAME, normalise, type Run, type Token } from './token';

const LEXEME =
  /(?<comment>\/\/.*|\/\*)|(?<string>"""[^]*?(?:"""|$)|"(?:\\.|[^"\\\n])*"?)|\d\w*|(?<word>`\w+`|[\w$\P{ASCII}]+)|\S/gu;
const INTERPOLATION = /\\\([^)]*\)?/g;

/** Block comments nest, as in Swift. */
function endOfComment(source: string, from: number): number {
  const edges = /\/\*|\*\//g;
  edges.lastIndex = from;
  for (let depth = 1; depth > 0;) {
    const edge = edges.exec(source);
    if (!edge) return source.length;
    depth += edge[0] === '/*' ? 1 : -1;
  }
  return edges.lastIndex;
}

/** Every word that is not a keyword is a name. */
export function* lex(source: string, keywords = new Set<string>()): Generator<Token> {
  const lexeme = new RegExp(LEXEME);
  for (let found = lexeme.exec(source); found; found = lexeme.exec(source)) {
    const { comment, string, word } = found.groups ?? {};
    if (comment === '/*') lexeme.lastIndex = endOfComment(source, lexeme.lastIndex);
    if (comment) continue;
    const isName = word && !keywords.has(word);
    const text = isName ? NAME : string ? string.replace(INTERPOLATION, NAME) : found[0];
    yield { text, start: found.index, end: lexeme.lastIndex };
  }
}

export function plainRuns(source: string, keywords: string, functionKeyword: string): Run[] {
  const runs: Run[] = [[]];
  const open = [{ run: runs[0], depth: -Infinity }];
  let depth = 0;
  for (const token of lex(source, new Set(keywords.split(/\s+/)))) {
    if (token.text === functionKeyword) {
      runs.push([]);
      open.push({ run: runs[runs.length - 1], depth });
    }
    const inner = open[open.length - 1];
    const text = token.text === '}' ? END : normalise(token.text);
    if (text !== null) inner.run.push({ ...token, text });
    if (token.text === '{') depth++;
    if (token.text === '}' && --depth <= inner.depth) open.pop();
  }
  return runs;
}
