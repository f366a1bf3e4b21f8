import { readFileSync } from 'node:fs';
import path from 'node:path';
import { languageOfFile } from '../../lib/files/language-of-file';
import { ROOT } from './cli';

/** A program from a built-in problem's folder, as the body of a submission. */
export function solution(problem: string, file: string) {
  const source = readFileSync(path.join(ROOT, 'problems', problem, file), 'utf8');
  return { problem, language: languageOfFile(file)!, source };
}

/** Python for rotate-image, which is quick to judge. The given lines run before it rotates. */
export function rotateAfter(...lines: string[]) {
  const body = [...lines, 'matrix[:] = [list(row) for row in zip(*matrix[::-1])]'];
  const source = `def rotate(matrix):\n${body.map((line) => `    ${line}\n`).join('')}`;
  return { problem: 'rotate-image', language: 'python', source };
}

export const RIGHT = rotateAfter();
export const WRONG = rotateAfter('return');
