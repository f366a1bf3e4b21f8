// The server's time, counted on by a clock that nobody can set. The computer's own may be wrong.
import { useEffect, useState } from 'react';

const TICK_MS = 250;
/** More than the two clocks drift apart by themselves. */
const JUMP_MS = 3000;

/** Add it to `performance.now()`. It outlives a page, since Back brings one that was drawn long ago. */
let offsetMs: number | undefined;

/** For a time that the server has only just sent. */
export function setServerClock(now: string): void {
  offsetMs = Date.parse(now) - performance.now();
}

/** In milliseconds, in steps of a second. `drawnAt` serves until `setServerClock` is called. */
export function useServerTime(drawnAt: string): number {
  const [now, setNow] = useState(Date.parse(drawnAt));
  useEffect(() => {
    offsetMs ??= Date.parse(drawnAt) - performance.now();
    // Rounded up, so that a countdown never shows more than is left.
    const tick = () => setNow(Math.ceil((performance.now() + (offsetMs ?? 0)) / 1000) * 1000);
    const timer = window.setInterval(tick, TICK_MS);
    return () => window.clearInterval(timer);
  }, [drawnAt]);
  return now;
}

/**
 * `performance.now()` may stand still while a computer sleeps. That shows as a jump of the other
 * clock, after which this is false for a moment, so that a stream connects again and tells the time.
 */
export function useIsClockSteady(isNeeded: boolean): boolean {
  const [isSteady, setIsSteady] = useState(true);
  useEffect(() => {
    if (!isNeeded) return;
    let gapMs = Date.now() - performance.now();
    const timer = window.setInterval(() => {
      const before = gapMs;
      gapMs = Date.now() - performance.now();
      setIsSteady(Math.abs(gapMs - before) < JUMP_MS);
    }, 1000);
    return () => window.clearInterval(timer);
  }, [isNeeded]);
  return isSteady || !isNeeded;
}

/** As `4:05` or `1:04:05`. */
export function formatTimeLeft(ms: number): string {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (count: number) => String(count).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}
