// The little that the recorder needs of a source's text, where the assembly does not say it.
import { blankCommentsAndStrings } from '../../source-text';

const COLUMNS = 2 ** 20;
const LOOP_WORDS = ['for', 'while', 'do', 'goto'];
const JUMP_WORDS = ['return', 'break', 'continue', 'goto'];
const MACRO = /^[ \t]*#[ \t]*define[ \t]+(\w+)((?:.*\\\n)*.*)/gm;
const CAPTURES_OR_BRACE = /\[\s*[&=]\s*[\],]|[{}]/g;
const RETURNED_NAME = /\breturn\s+(\w+)\s*;/;
const NAMED_LAMBDA = /\b(\w+)\s*=\s*\[[^[\]]*\]\s*[(<{]/;

/** GCC counts both from 1, and columns in bytes. */
export interface Place {
  line: number;
  column: number;
}

export interface Line {
  /** Without comments and strings, and with a character for each byte. */
  text: string;
  /** Whether it has a word that makes a loop, or a macro that does. */
  hasLoop: boolean;
  hasJump: boolean;
  hasReturn: boolean;
  /** Whether its first loop is a `do`. */
  hasDo: boolean;
  /** The `x` of its only `return x;`. */
  returnedName?: string;
  /** The variable that is given a lambda here. */
  lambdaName?: string;
  /** Where the body of the innermost `[&]` or `[=]` that it begins in opens, or 0. */
  lambdaStart: number;
}

/** A number that orders places. */
export function positionOf({ line, column }: Place): number {
  return line * COLUMNS + column;
}

function wordsOf(text: string): string[] {
  return text.match(/\w+/g) ?? [];
}

function findLoopWords(code: string): Set<string> {
  const found = new Set(LOOP_WORDS);
  for (const [, name, body] of code.matchAll(MACRO))
    if (wordsOf(body).some((word) => found.has(word))) found.add(name);
  return found;
}

function findLambdaStarts(texts: string[]): number[] {
  const open = [0];
  let hasCaptures = false;
  return texts.map((text, line) => {
    const start = open.at(-1) ?? 0;
    for (const { 0: token, index } of text.matchAll(CAPTURES_OR_BRACE)) {
      if (token === '}') open.pop();
      const position = positionOf({ line, column: index + 1 });
      if (token === '{') open.push(hasCaptures ? position : (open.at(-1) ?? 0));
      hasCaptures = token.startsWith('[');
    }
    return start;
  });
}

/** By their numbers, so the first is empty. */
export function linesOf(source: string): Line[] {
  const bytes = Buffer.from(source).toString('latin1');
  // A quote as a character would begin a string, and a brace a block.
  const code = blankCommentsAndStrings(
    bytes.replace(/'\\?["{}]'/g, (all) => ' '.repeat(all.length)),
  );
  const texts = ['', ...code.split('\n')];
  const [loopWords, lambdaStarts] = [findLoopWords(code), findLambdaStarts(texts)];
  return texts.map((text, line) => {
    const words = wordsOf(text);
    const returns = words.filter((word) => word === 'return').length;
    const firstLoop = words.find((word) => loopWords.has(word));
    return {
      text,
      hasLoop: firstLoop !== undefined,
      hasJump: words.some((word) => JUMP_WORDS.includes(word)),
      hasReturn: returns > 0,
      hasDo: firstLoop === 'do',
      returnedName: returns === 1 ? RETURNED_NAME.exec(text)?.[1] : undefined,
      lambdaName: NAMED_LAMBDA.exec(text)?.[1],
      lambdaStart: lambdaStarts[line],
    };
  });
}

/** The position of the first opening brace at or after a place. */
export function nextBrace(lines: Line[], { line, column }: Place): number {
  for (; line < lines.length; line++, column = 1) {
    const index = lines[line].text.indexOf('{', column - 1);
    if (index >= 0) return positionOf({ line, column: index + 1 });
  }
  return Infinity;
}

export function isClosingBrace(lines: Line[], { line, column }: Place): boolean {
  return lines[line].text[column - 1] === '}';
}
