/** What the recorder needs of Node or QuickJS. */
export interface Engine {
  /** To standard output, with no buffer. */
  write(text: string): void;
  /** With 0, and past the program's own listeners. */
  exit(): void;
  peakMemoryKb(): number;
  /** How many items it can compare in about two seconds. */
  itemsInAll: number;
}

/** What the instrumenter saw in the source. */
export interface Outline {
  implicitGlobals: string[];
  ownTypes: string[];
  mayDefineGetters: boolean;
}

export type Show = (name: string, value: unknown) => void;
export type Reader = (show: Show) => void;

export interface Frame {
  id: number;
  name: string;
  depth: number;
  line: number;
  read: Reader | false;
  caller: Frame | null;
  /** What it returns. */
  hasValue: boolean;
  value: unknown;
}

/** A step returns false if no more are wanted. */
export interface Watcher {
  readsVariables: boolean;
  /** While it works. A built-in method that the program has replaced must take no steps then. */
  isBusy: boolean;
  /** The loop's lines are 0 unless this is its test. */
  step(frame: Frame, loopStart: number, loopEnd: number): boolean;
  stepOut(frame: Frame): boolean;
  /** A line that had begun runs on. 0 if none does. */
  goOnAt(line: number): void;
}

export interface Contents {
  length: number;
  items: unknown[];
  keys?: unknown[];
}

/** How an object is shown. Without a `kind` it has no parts, and shows as its type. */
export type Form =
  | {
      type: string;
      kind: 'array' | 'set' | 'map' | 'record';
      /** How many times as long an item takes to read as one of a plain array. */
      itemCost: number;
      read(): Contents;
    }
  | { type: string; kind?: undefined };
