// The libraries that LeetCode gives a function without any import.
'use strict';

/** Each library with the globals that come from it. `_` is the library itself. */
exports.LIBRARIES = {
  lodash: ['_'],
  '@datastructures-js/priority-queue': ['PriorityQueue', 'MinPriorityQueue', 'MaxPriorityQueue'],
  '@datastructures-js/heap': ['Heap', 'MinHeap', 'MaxHeap'],
  '@datastructures-js/queue': ['Queue'],
  '@datastructures-js/deque': ['Deque'],
};

/**
 * A library is loaded when its name is first read, and a script may still take the name for itself.
 * @param {(name: string) => unknown} load
 * @param {string} signature What it asks for is the learner's to write, even if it is a `MinHeap`.
 */
exports.provideLibraries = function provideLibraries(load, signature) {
  for (const [library, names] of Object.entries(exports.LIBRARIES)) {
    for (const name of names) {
      if (signature.startsWith(`${name} `)) continue;
      let isSet = false;
      /** @type {unknown} */
      let value;
      /** @param {unknown} given */
      const set = (given) => void ([isSet, value] = [true, given]);
      const get = () => {
        if (isSet) return value;
        // As it loads, lodash itself reads `_`.
        set(undefined);
        set(name === '_' ? load(library) : Object(load(library))[name]);
        return value;
      };
      Object.defineProperty(globalThis, name, { configurable: true, get, set });
    }
  }
};
