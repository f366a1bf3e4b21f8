export function minEatingSpeed(piles: number[], h: number): number {
  let [tooSlow, enough] = [0, Math.max(...piles)];
  while (enough - tooSlow > 1) {
    const speed = (tooSlow + enough) >> 1;
    if (piles.reduce((hours, pile) => hours + Math.floor(pile / speed), 0) > h) tooSlow = speed;
    else enough = speed;
  }
  return enough;
}
