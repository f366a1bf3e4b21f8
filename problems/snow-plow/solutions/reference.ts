import { readFileSync } from 'node:fs';

const STEPS: Record<string, number[]> = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] };

const lines = readFileSync(0, 'utf8').trim().split('\n');
const commands = lines.pop() ?? '';
const [[n, m, power], start, ...snow] = lines.map((line) => line.split(' ').map(Number));
const isInside = (r: number, c: number): boolean => r >= 0 && r < n && c >= 0 && c < m;

let [row, column] = start.map((number) => number - 1);
let cleared = 0;
for (const command of commands) {
  const [down, right] = STEPS[command];
  const [r, c] = [row + down, column + right];
  if (!isInside(r, c) || snow[r][c] > power) continue;
  if (isInside(r + down, c + right)) snow[r + down][c + right] += snow[r][c];
  else cleared += snow[r][c];
  snow[r][c] = 0;
  [row, column] = [r, c];
}
console.log(`${row + 1} ${column + 1}\n${cleared}`);
