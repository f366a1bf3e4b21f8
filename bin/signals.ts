/** SIGTERM lets work finish first. Ctrl-C, or a terminal that closes, does not wait. */
export function exitOnSignals(stop: (options: { drains: boolean }) => Promise<void>): void {
  let stopping: Promise<void> | undefined;
  // Under npm, one Ctrl-C arrives twice: from the terminal, and passed on.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, () => {
      void (stopping ??= stop({ drains: signal === 'SIGTERM' })).finally(() => process.exit(0));
    });
  }
}
