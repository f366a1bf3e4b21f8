const PAGE_KB = 64;
/** What the QuickJS build needs before it runs anything. */
const INITIAL_PAGES = 256;
const MAX_PAGES = 32_768;

export function cpuMsSoFar() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Measures one run against its limits, and keeps its outputs. */
export class Meter {
  /** @type {import('../sandbox').Limit | null} */
  exceeded = null;
  /** @type {number | null} */
  exitCode = null;
  /** @type {Record<number, Buffer[] | undefined>} By descriptor. */
  #outputs = { 1: [], 2: [], 3: [] };
  #sizes = [0, 0, 0, 0];
  #startedAt = performance.now();
  #unchargedCpuMs = cpuMsSoFar();
  #sleptMs = 0;
  #growthWasRefused = false;
  #limits;

  /** @param {import('../sandbox').CommandLimits} limits */
  constructor(limits) {
    this.#limits = limits;
    // QuickJS's own memory limit does not hold. The most that its memory can grow to does.
    const maximum = Math.min(
      Math.max(Math.floor(limits.memoryKb / PAGE_KB), INITIAL_PAGES),
      MAX_PAGES,
    );
    this.memory = new WebAssembly.Memory({ initial: INITIAL_PAGES, maximum });
    const grow = this.memory.grow.bind(this.memory);
    // The allocator asks for extra room first, and for less if that is refused.
    this.memory.grow = (pages) => {
      this.#growthWasRefused = true;
      const before = grow(pages);
      this.#growthWasRefused = false;
      return before;
    };
  }

  /**
   * Sleeping is a script's only way to wait, so it alone counts against the wall limit.
   * @param {number} milliseconds
   */
  sleep(milliseconds) {
    if (this.isOver() || !(milliseconds > 0)) return;
    this.#sleptMs += milliseconds;
    if (this.#sleptMs > this.#limits.wallMs) this.exceeded = 'wall';
    else Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
  }

  restartClock() {
    this.#unchargedCpuMs = cpuMsSoFar();
  }

  /** Whether the script has exited or broken a limit. */
  isOver() {
    if (this.exitCode !== null) return true;
    if (this.#growthWasRefused) this.exceeded ??= 'memory';
    if (cpuMsSoFar() - this.#unchargedCpuMs > this.#limits.cpuMs) this.exceeded ??= 'cpu';
    return this.exceeded !== null;
  }

  /**
   * @param {number} descriptor
   * @param {string} text
   */
  write(descriptor, text) {
    const output = this.#outputs[descriptor];
    if (!output || this.exitCode !== null || this.exceeded) return;
    const bytes = Buffer.from(text);
    output.push(bytes);
    this.#sizes[descriptor] += bytes.length;
    const [, stdout, stderr, report] = this.#sizes;
    if (Math.max(stdout + stderr, report) > this.#limits.outputBytes) this.exceeded = 'output';
  }

  /** @returns {import('./portable-box').Reply} */
  reply() {
    this.isOver();
    const [stdout, stderr, report] = [1, 2, 3].map((descriptor) =>
      Buffer.concat(this.#outputs[descriptor] ?? []),
    );
    return {
      exceeded: this.exceeded,
      exitCode: this.exitCode ?? 0,
      signal: null,
      cpuMs: Math.round(cpuMsSoFar() - this.#unchargedCpuMs),
      wallMs: Math.round(performance.now() - this.#startedAt),
      memoryKb: this.memory.buffer.byteLength / 1024,
      stdout,
      stderr,
      report,
    };
  }
}
