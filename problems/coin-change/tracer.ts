import { readFileSync } from 'node:fs';
import type { Frame } from '../../judge/contract/replay';
import type { Part } from '../../judge/contract/replay-parts';

const LARGEST_SHOWN = 30;

const lines = readFileSync(0, 'utf8').split('\n');
const [coins, amount]: [number[], number] = [JSON.parse(lines[0]), Number(lines[1])];
const fewest = [0];
/** For each amount that can be paid, the last coin of a best way. */
const lastCoins = [0];

function scene(changed: number[], mark: number[], used: number[]): Part[] {
  const values = Array.from({ length: Math.min(amount, LARGEST_SHOWN) + 1 }, (_, sum) =>
    fewest[sum] === Infinity ? '∞' : (fewest.at(sum) ?? null),
  );
  const label = { en: 'The fewest coins for each amount', ko: '금액별 최소 동전 수' };
  return [
    { kind: 'array', label: 'coins', values: coins, mark: used.map((coin) => coins.indexOf(coin)) },
    { kind: 'array', label, values, length: amount + 1, changed, mark },
  ];
}

function frameOf(sum: number): Frame {
  const fitting = coins.filter((coin) => coin <= sum);
  const rests = fitting.map((coin) => sum - coin);
  const [coin, count] = [lastCoins[sum], fewest[sum]];
  if (count < Infinity)
    return {
      caption: {
        en: `Amount ${sum}: each possible last coin leaves an outlined amount. The best is the coin ${coin}, which leaves ${sum - coin}: ${count - 1} + 1 = ${count}.`,
        ko: `${sum}원: 마지막 동전을 하나 빼면 테두리를 친 금액이 남습니다. ${coin}원짜리를 빼서 ${sum - coin}원만 남기는 것이 최선이므로 ${count - 1} + 1 = ${count}개입니다.`,
      },
      parts: scene([sum], rests, [coin]),
    };
  return {
    caption: {
      en: `Amount ${sum}: ${rests.length > 0 ? 'whichever coin comes last, the rest cannot be paid' : 'every coin is too large'}. ∞ stands for “impossible”.`,
      ko: `${sum}원: ${rests.length > 0 ? '어느 동전을 빼도 남는 금액을 만들 수 없습니다' : '모든 동전이 이보다 큽니다'}. 불가능하다는 뜻으로 ∞를 적습니다.`,
    },
    parts: scene([sum], rests, []),
  };
}

const frames: Frame[] = [
  {
    caption: {
      en: 'Solve every smaller amount first: a payment is one last coin, and a best payment of the rest. The amount 0 needs no coins.',
      ko: '작은 금액부터 차례로 풉니다. 어떤 금액이든 마지막 동전 하나와 나머지 금액으로 나눌 수 있기 때문입니다. 0원에는 동전이 필요 없습니다.',
    },
    parts: scene([0], [], []),
  },
];
for (let sum = 1; sum <= amount; sum++) {
  fewest.push(Infinity);
  lastCoins.push(0);
  for (const coin of coins) {
    if (coin <= sum && fewest[sum - coin] + 1 < fewest[sum])
      [fewest[sum], lastCoins[sum]] = [fewest[sum - coin] + 1, coin];
  }
  if (sum <= LARGEST_SHOWN) frames.push(frameOf(sum));
}
if (amount > LARGEST_SHOWN)
  frames.push({
    caption: {
      en: `Only a part of the table is shown. It goes on in the same way up to ${amount}.`,
      ko: `표가 길어서 일부만 보여 줍니다. ${amount}원까지 같은 방법으로 채웁니다.`,
    },
    parts: scene([], [], []),
  });

const isPayable = fewest[amount] < Infinity;
const path = [amount];
while (isPayable && path[0] > 0) path.unshift(path[0] - lastCoins[path[0]]);
const paid = new Set(path.slice(1).map((sum) => lastCoins[sum]));
frames.push({
  caption: isPayable
    ? {
        en: `The entry for ${amount} is the answer: ${fewest[amount]}. Taking away each last coin in turn leads back to 0.`,
        ko: `${amount}원에 필요한 동전은 ${fewest[amount]}개입니다. 마지막 동전을 하나씩 빼 나가면 0원에 닿습니다.`,
      }
    : {
        en: `The entry for ${amount} is ∞: these coins cannot pay it, so the answer is −1.`,
        ko: `${amount}원의 칸이 ∞입니다. 이 동전들로는 만들 수 없으므로 답은 −1입니다.`,
      },
  parts: scene(
    [],
    path.filter((sum) => sum <= LARGEST_SHOWN),
    [...paid],
  ),
  answer: `${isPayable ? fewest[amount] : -1}`,
});
console.log(JSON.stringify({ spoiler: true, frames }));
