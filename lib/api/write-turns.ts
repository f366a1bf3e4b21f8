import { giveWay, type Traffic } from '../give-way';

const LONGEST_GAP_MS = 50;
/** Gaps shrink as the line grows, so a site that is never idle still keeps up with its writes. */
const ALL_GAPS_MS = 2000;

let lastGap: Promise<void> = Promise.resolve();
let waiting = 0;

/**
 * Spaces out writes that arrive together. SQLite's calls block, so when a class submits at once,
 * every write would otherwise run to its end before any page took its next step.
 */
export function waitForWriteTurn(traffic: Traffic): Promise<void> {
  const turn = lastGap;
  waiting++;
  lastGap = turn.then(() => giveWay(traffic, Math.min(LONGEST_GAP_MS, ALL_GAPS_MS / waiting--)));
  return turn;
}
