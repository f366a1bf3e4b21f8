// The outline of code in a language with braces: what stands before each body, inside classes too.
import { blank, closingOf } from './declaration';

export interface Block {
  /** All from the end of the statement before it, without comments. */
  head: string;
  /** The same with its comments. */
  written: string;
  /** Undefined if a semicolon follows the head. */
  body?: string;
  owner?: string;
}

const NOT_CODE = /\/\*[^]*?(?:\*\/|$)|\/\/.*|(["'`])(?:\\.|(?!\1).)*\1/g;
const DIRECTIVE = /^[ \t]*#[ \t]*(?:include|define|pragma|if|ifn?def|else|endif)\b.*/gm;
const CLASS_HEAD = /\b(?:class|struct|interface|enum|record)\s+(\w+)[^()=]*$/;

export function withoutComments(source: string): string {
  return source.replace(NOT_CODE, blank).replace(DIRECTIVE, blank);
}

export function blocksOf(source: string): Block[] {
  const code = withoutComments(source);

  function* between(from: number, to: number, owner?: string): Generator<Block> {
    let start = from;
    for (let at = from; at <= to; at++) {
      if (at < to && code[at] === '(') at = Math.min(closingOf(code, at), to - 1);
      else if (at === to || code[at] === ';' || code[at] === '{') {
        const hasBody = code[at] === '{';
        const end = hasBody ? closingOf(code, at) : at;
        const [head, written] = [code, source].map((text) => text.slice(start, at));
        const [, name] = (hasBody && CLASS_HEAD.exec(head)) || [];
        if (!name)
          yield {
            head,
            written,
            owner,
            body: at === to || hasBody ? code.slice(at, end) : undefined,
          };
        // A class inside another is a helper.
        else if (!owner) yield* between(at + 1, end, name);
        [start, at] = [end + 1, end];
      }
    }
  }
  return [...between(0, code.length)];
}
