import { setFlagsFromString } from 'node:v8';

/** On a host with much memory, V8 otherwise lets garbage grow to three times the live data. */
export function keepHeapSmall(): void {
  setFlagsFromString('--heap-growing-percent=50');
}
