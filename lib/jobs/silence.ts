/** A worker says that it is alive this often. */
export const ALIVE_MS = 2000;

/** Counted in beats and not in time, so that a machine that slept blames no worker for it. */
const QUIET_BEATS = 3;

export interface SilenceListener {
  /** It should get no more jobs, or after `false`, it should again. */
  onQuiet(isQuiet: boolean): void;
  onFrozen(): void;
}

/** Notices a process that is still there and yet does nothing. */
export class SilenceWatch {
  private missed = 0;
  private readonly beats = setInterval(() => this.miss(), ALIVE_MS).unref();

  constructor(
    private readonly listener: SilenceListener,
    private readonly fatalBeats: number,
  ) {}

  heard(): void {
    if (this.missed >= QUIET_BEATS) this.listener.onQuiet(false);
    this.missed = 0;
  }

  stop(): void {
    clearInterval(this.beats);
  }

  private miss(): void {
    this.missed++;
    if (this.missed === QUIET_BEATS) this.listener.onQuiet(true);
    if (this.missed === this.fatalBeats) this.listener.onFrozen();
  }
}
