export function minEatingSpeed(piles: number[], h: number): number {
  let [left, right] = [1, Math.max(...piles)];
  while (left <= right) {
    const middle = (left + right) >> 1;
    const hours = piles.reduce((sum, pile) => sum + Math.ceil(pile / middle), 0);
    if (hours === h) return middle;
    if (hours < h) right = middle - 1;
    else left = middle + 1;
  }
  return left;
}
