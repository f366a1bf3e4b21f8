import { RecordedRun } from '@/app/_components/stepper/reading/recorded-run';
import { WATCHED_FRAMES } from '@/judge/contract/recording/recording';

/**
 * A recording of what `play` does to real values, as a recorder would report it. `play` gets `at(line,
 * variables)` for a step, `call(name, body)` whose body ends with `leave(line, value)`, and `print`.
 */
export function played(
  play,
  { source = '', language = 'python', isCalled = true, cut = null } = {},
) {
  const recording = { steps: [], output: '', cut };
  const stack = [{ depth: 0, id: 0, name: '', variables: {} }];
  const [ids, reported] = [new Map(), new Map()];
  let calls = 0;

  function isNew(key, state) {
    const before = reported.get(key);
    reported.set(key, JSON.stringify(state));
    return before !== reported.get(key);
  }

  function at(line, variables = {}, more = {}) {
    Object.assign(stack.at(-1).variables, variables);
    const reached = new Set();
    function cellOf(value) {
      if (value === null || typeof value !== 'object') return JSON.stringify(value);
      if (!ids.has(value)) ids.set(value, ids.size);
      reached.add(value);
      return ids.get(value);
    }
    const returned = 'returns' in more && {
      returns: more.returns === undefined ? null : cellOf(more.returns),
    };
    const frames = [...new Set([stack[0], ...stack.slice(-WATCHED_FRAMES)])]
      .map((frame) => ({
        ...frame,
        variables: Object.entries(frame.variables).map(([name, value]) => [name, cellOf(value)]),
      }))
      .filter((frame) => isNew(`frame ${frame.depth}`, frame));
    const objects = [];
    for (const value of reached) {
      const type = value.constructor.name;
      const kind = { Array: 'array', Set: 'set', Map: 'map' }[type] ?? 'record';
      const all = kind === 'record' ? Object.values(value) : [...value.values()];
      const keys =
        kind === 'map'
          ? [...value.keys()].map(cellOf)
          : kind === 'record'
            ? Object.keys(value)
            : undefined;
      const items = all.slice(0, all.length > 200 ? 40 : undefined).map(cellOf);
      const object = { id: ids.get(value), kind, type, length: all.length, items, keys };
      if (isNew(object.id, object)) objects.push(object);
    }
    recording.steps.push({
      line,
      depth: stack.length - 1,
      printed: recording.output.length,
      frames,
      objects,
      ...returned,
    });
  }

  play({
    at,
    leave: (line, returns?) => at(line, {}, { returns }),
    print: (text) => (recording.output += text),
    call(name, body) {
      stack.push({ depth: stack.length, id: ++calls, name, variables: {} });
      body();
      stack.pop();
    },
  });
  return new RecordedRun(recording, { source, language, isCalled });
}
