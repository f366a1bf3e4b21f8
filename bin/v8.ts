import { setFlagsFromString } from 'node:v8';

export function tuneV8(): void {
  // How much garbage may gather, as a share of the live data. A host with much memory allows 300%.
  setFlagsFromString('--heap-growing-percent=50');
  // Prisma's query compiler is WebAssembly, and runs about once for each kind of query. V8 would
  // spend a second of CPU time at each start on optimising it.
  setFlagsFromString('--wasm-tiering-budget=1000000000');
}
