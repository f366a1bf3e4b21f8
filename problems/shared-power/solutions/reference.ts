import { readFileSync } from 'node:fs';

/** `size` and `total` are those of the whole network only at its root. */
interface House {
  parent?: House;
  size: number;
  total: number;
}

const [, balances, ...cables] = readFileSync(0, 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split(' ').map(Number));
const houses = balances.map((total): House => ({ parent: undefined, size: 1, total }));

const rootOf = (house: House): House => (house.parent ? rootOf(house.parent) : house);
const litIn = ({ size, total }: House): number => (total >= 0 ? size : 0);

let lit = houses.reduce((sum, house) => sum + litIn(house), 0);
const answers: number[] = [];
for (const ends of cables) {
  const [one, other] = ends.map((number) => rootOf(houses[number - 1]));
  if (one !== other) {
    // Hanging the smaller tree under the larger keeps every tree shallow.
    const [small, large] = one.size < other.size ? [one, other] : [other, one];
    lit -= litIn(small) + litIn(large);
    small.parent = large;
    large.size += small.size;
    large.total += small.total;
    lit += litIn(large);
  }
  answers.push(lit);
}
console.log(answers.join('\n'));
