/** Every speed above one that is enough is enough too, so the speeds can be binary searched. */
export function minEatingSpeed(piles: number[], h: number): number {
  let low = 1;
  let high = Math.max(...piles);
  while (low < high) {
    const speed = Math.floor((low + high) / 2);
    if (hoursAt(speed, piles) <= h) high = speed;
    else low = speed + 1;
  }
  return low;
}

function hoursAt(speed: number, piles: number[]): number {
  let hours = 0;
  for (const pile of piles) hours += Math.ceil(pile / speed);
  return hours;
}
