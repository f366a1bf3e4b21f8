import { readFileSync } from 'node:fs';

const [, orders, ...plans] = readFileSync(0, 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split(' ').map(Number));

// totals[p][i] adds up the days from 1 to i whose number leaves p when divided by 2.
const totals = [[0], [0]];
for (const [parity, total] of totals.entries()) {
  for (let day = 1; day <= orders.length; day++) {
    total.push(total[day - 1] + (day % 2 === parity ? orders[day - 1] : 0));
  }
}

const answers = plans.map(([first, last]) => {
  const owner = totals[first % 2];
  const assistant = totals[1 - (first % 2)];
  return `${owner[last] - owner[first - 1]} ${assistant[last] - assistant[first - 1]}`;
});
console.log(answers.join('\n'));
