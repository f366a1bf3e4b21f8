/** What the harness gets from the portable sandbox's guest.js. */
export interface Host {
  /** JSON with `argv` and `env`. */
  describe(): string;
  readFile(name: string): string | undefined;
  readStdin(): string;
  readArguments(): ArrayBuffer;
  write(descriptor: number, text: string): void;
  evaluate(code: string, fileName: string): unknown;
  /** Makes a module that `import` can find. */
  defineModule(name: string, code: string): void;
  /** Takes effect at the script's next loop or call, which it cannot catch. */
  exit(code: number): void;
  signalStart(): void;
  /** The size of the script's own memory, which never shrinks. */
  memoryKb(): number;
  sleep(milliseconds: number): void;
}
