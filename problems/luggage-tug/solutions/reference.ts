import { readFileSync } from 'node:fs';

interface State {
  tug: number;
  cart: number;
  isHitched: boolean;
}

const [, ...rows] = readFileSync(0, 'utf8').trim().split('\n');
// With a wall between the rows, a cell is one index and a step is one addition.
const hall = rows.join('#');
const stride = rows[0].length + 1;
const STEPS = [-stride, stride, -1, 1];

const isFloor = (cell: number): boolean => (hall[cell] ?? '#') !== '#';
const keyOf = ({ tug, cart, isHitched }: State): number =>
  (tug * hall.length + cart) * 2 + Number(isHitched);

function onlyCellOf(letter: string): number {
  if (hall.split(letter).length !== 2) throw new Error(`There must be exactly one ${letter}`);
  return hall.indexOf(letter);
}

function statesAfter({ tug, cart, isHitched }: State): State[] {
  const states: State[] = [];
  for (const step of STEPS) {
    if (tug + step === cart) {
      states.push({ tug, cart, isHitched: !isHitched });
      if (isHitched && isFloor(cart + step))
        states.push({ tug: cart, cart: cart + step, isHitched });
    } else if (isFloor(tug + step)) {
      states.push({ tug: tug + step, cart: isHitched ? tug : cart, isHitched });
    }
  }
  return states;
}

const start = { tug: onlyCellOf('T'), cart: onlyCellOf('C'), isHitched: false };
const goal = { ...start, cart: onlyCellOf('G') };
const seconds = new Int32Array(hall.length ** 2 * 2).fill(-1);
seconds[keyOf(start)] = 0;
const queue = [start];
for (const state of queue) {
  for (const next of statesAfter(state)) {
    if (seconds[keyOf(next)] !== -1) continue;
    seconds[keyOf(next)] = seconds[keyOf(state)] + 1;
    queue.push(next);
  }
}
console.log(String(seconds[keyOf(goal)]));
