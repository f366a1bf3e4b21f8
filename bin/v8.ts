import { setFlagsFromString } from 'node:v8';

export function tuneV8(): void {
  // On a host with much memory, V8 otherwise lets garbage grow to three times the live data.
  setFlagsFromString('--heap-growing-percent=50');
  // Prisma's query compiler is WebAssembly, and runs about once for each kind of query. V8 would
  // spend a second of CPU time at each start on optimising it.
  setFlagsFromString('--wasm-tiering-budget=1000000000');
}
