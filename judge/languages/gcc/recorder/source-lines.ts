import { blankCommentsAndStrings } from '../../source-text';

/** GCC counts both from 1, and columns in bytes. */
export interface Place {
  line: number;
  column: number;
}

const COLUMNS = 2 ** 20;

/** A number that orders places. */
export function positionOf({ line, column }: Place): number {
  return line * COLUMNS + column;
}

/** A source without its comments and strings, with a character for each byte. */
export function linesOf(source: string): string[] {
  const bytes = Buffer.from(source).toString('latin1');
  // A quote in a character would begin a string.
  return ['', ...blankCommentsAndStrings(bytes.replaceAll(`'"'`, "' '")).split('\n')];
}

/** Where the first brace at or after a place is. */
export function nextBrace(lines: string[], { line, column }: Place): Place {
  for (; line < lines.length; line++, column = 1) {
    const index = lines[line].indexOf('{', column - 1);
    if (index >= 0) return { line, column: index + 1 };
  }
  return { line, column };
}
