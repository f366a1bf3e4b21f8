import { readFileSync } from 'node:fs';

const lines = readFileSync(0, 'utf8').trim().split('\n');
const [[, minutes, cleaning], ...orders] = lines.map((line) => line.split(' ').map(Number));

// Every print is charged a cleaning, and the limit grows by the one that the last does not need.
const limit = minutes + cleaning;
let best = new Array<number>(limit + 1).fill(0);

/** The most that can be earned within `time`, if this print is added to earlier orders. */
function withPrint(time: number, duration: number, pay: number): number {
  const left = time - duration - cleaning;
  return left < 0 ? -Infinity : best[left] + pay;
}

for (const [draftTime, draftPay, fineTime, finePay] of orders) {
  best = best.map((refusing, time) =>
    Math.max(refusing, withPrint(time, draftTime, draftPay), withPrint(time, fineTime, finePay)),
  );
}
console.log(best[limit]);
