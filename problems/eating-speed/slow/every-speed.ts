export function minEatingSpeed(piles: number[], h: number): number {
  let speed = Math.ceil(piles.reduce((total, pile) => total + pile) / h);
  while (piles.reduce((hours, pile) => hours + Math.ceil(pile / speed), 0) > h) speed++;
  return speed;
}
