import { setFlagsFromString } from 'node:v8';

/** How much garbage may gather, as a share of the live data. A host with much memory allows 300%. */
const GARBAGE_PERCENT = {
  // Much of each page outlives the quick collections, and a full one delays the next two pages.
  site: 150,
  other: 50,
};

export function tuneV8(role: keyof typeof GARBAGE_PERCENT = 'other'): void {
  setFlagsFromString(`--heap-growing-percent=${GARBAGE_PERCENT[role]}`);
  // Prisma's query compiler is WebAssembly, and runs about once for each kind of query. V8 would
  // spend a second of CPU time at each start on optimising it.
  setFlagsFromString('--wasm-tiering-budget=1000000000');
}
