import { readFileSync } from 'node:fs';

const [, ...flights] = readFileSync(0, 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split(' ').map(Number));

const planes = flights.map((distances, index) => {
  const [shortest, score, longest] = distances.sort((a, b) => a - b);
  return { number: index + 1, score, spread: longest - shortest };
});
// The sort is stable, so tied planes stay in the order of their numbers.
planes.sort((a, b) => b.score - a.score || a.spread - b.spread);

const places: number[] = [];
for (const [index, { score, spread }] of planes.entries()) {
  const isTied = score === planes[index - 1]?.score && spread === planes[index - 1].spread;
  places.push(isTied ? places[index - 1] : index + 1);
}
console.log(planes.map(({ number }, index) => `${places[index]} ${number}`).join('\n'));
