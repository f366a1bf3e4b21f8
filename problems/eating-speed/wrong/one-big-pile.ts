export function minEatingSpeed(piles: number[], h: number): number {
  return Math.ceil(piles.reduce((total, pile) => total + pile) / h);
}
