export function minEatingSpeed(piles: number[], h: number): number {
  let best = Math.max(...piles);
  for (let low = 1, high = best; low <= high;) {
    const speed = (low + high) >> 1;
    const hours = piles.reduce((sum, pile) => sum + Math.floor(pile / speed) + 1, 0);
    if (hours > h) low = speed + 1;
    else [best, high] = [speed, speed - 1];
  }
  return best;
}
