// A C or C++ source as tokens, to quote the learner's own words. Where that is in doubt, nothing is quoted.

export interface Token {
  text: string;
  /** In the source. */
  index: number;
  line: number;
  /** In bytes, as GCC counts. */
  column: number;
}

/** The first and the last token of a piece of code. */
export type Span = readonly [number, number];

const TOKEN =
  /\/\/.*|\/\*[^]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|\d(?:[eE][+-]|[\w.'])*|[\p{L}\p{N}_]+|<<=?|>>=?|->|::|\+\+|--|&&|\|\||[-+*/%&|^<>=!]=|\S/gu;
const LONGEST_QUOTE = 60;

export const NAME = /^[\p{L}_][\p{L}\p{N}_]{0,59}$/u;

export class Code {
  readonly tokens: Token[] = [];
  /** For each bracket, the other of its pair. */
  private readonly partners = new Map<number, number>();

  constructor(readonly source: string) {
    const open: number[] = [];
    let [line, column, read] = [1, 1, 0];
    for (const { 0: text, index } of source.matchAll(TOKEN)) {
      const passed = source.slice(read, index).split('\n');
      line += passed.length - 1;
      column = (passed.length > 1 ? 1 : column) + Buffer.byteLength(passed[passed.length - 1]);
      read = index;
      if (/^\/[/*]/.test(text)) continue;
      const at = this.tokens.push({ text, index, line, column }) - 1;
      if (/^[([{]$/.test(text)) open.push(at);
      const opening = /^[)\]}]$/.test(text) ? open.pop() : undefined;
      if (opening !== undefined) this.partners.set(at, opening).set(opening, at);
    }
  }

  /** Empty beyond either end. */
  textAt(at: number): string {
    return at >= 0 && at < this.tokens.length ? this.tokens[at].text : '';
  }

  partnerOf(at: number): number | undefined {
    return this.partners.get(at);
  }

  /** The token that begins there, or -1. */
  find(place: { line: number; column: number } | null): number {
    return this.tokens.findIndex(
      ({ line, column }) => line === place?.line && column === place.column,
    );
  }

  onLine(line: number): number[] {
    return this.tokens.flatMap((token, at) => (token.line === line ? at : []));
  }

  /** Its tokens with a space between each two, for a pattern to match. */
  spaced([first, last]: Span): string {
    return this.tokens
      .slice(Math.max(first, 0), last + 1)
      .map(({ text }) => text)
      .join(' ');
  }

  spacedLine(line: number): string {
    const tokens = this.onLine(line);
    return this.spaced([tokens.at(0) ?? 0, tokens.at(-1) ?? -1]);
  }

  /** Null if it is too long for a sentence. */
  quote(span: Span | null): string | null {
    if (!span || span[0] > span[1]) return null;
    const last = this.tokens[span[1]];
    const text = this.source.slice(this.tokens[span[0]].index, last.index + last.text.length);
    const quoted = text.replace(/\s+/g, ' ');
    return quoted.length <= LONGEST_QUOTE ? quoted : null;
  }
}
