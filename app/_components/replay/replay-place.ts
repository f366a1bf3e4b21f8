/** Where a statement wants its replay. Without it, the replay comes last. */
export const REPLAY_PLACE = /^<!-- replay -->$/m;
