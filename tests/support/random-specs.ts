// Random specs with narrow ranges, so that their constraints often collide. Each refers to two earlier numbers, n and m.
import fc from 'fast-check';

const small = (min, max) => fc.integer({ min, max });
const sometimes = (arbitrary, weight = 1) =>
  fc.oneof({ arbitrary: fc.constant(undefined), weight: 2 }, { arbitrary, weight });
const flag = sometimes(fc.constant(true));
const rareFlag = fc.constantFrom(true, ...Array(9));

const rangeFrom = (least) =>
  fc.tuple(small(least, 3), small(0, 6)).map(([min, more]) => ({ min, max: min + more }));
const reference = fc.constantFrom('n', 'n', 'm', 'm', 'n - 1', 'n + 1', 'm - 2');
const freeSize = fc
  .tuple(rangeFrom(0), rareFlag)
  .map(([range, powerOfTwo]) => ({ ...range, powerOfTwo }));
const knownSize = fc.oneof(reference, reference, small(0, 3));
const anySize = fc.oneof(knownSize, freeSize);

const merged = (...arbitraries) =>
  fc.tuple(...arbitraries).map((records) => Object.assign({}, ...records));
const arrangement = fc.record({
  order: sometimes(fc.constantFrom('ascending', 'descending')),
  distinct: flag,
});
const bounds = fc.record({
  min: fc.oneof(small(-3, 2), small(-3, 2), reference, fc.constant(undefined)),
  max: fc.oneof(small(2, 9), reference, fc.constant(undefined)),
  powerOfTwo: rareFlag,
});
const alphabet = fc.constantFrom('a', 'ab', 'b a', '()[]', 'xyz01', undefined);

function cellsOf(kind) {
  if (kind === 'bool') return fc.constant({});
  if (kind === 'char') return fc.record({ alphabet });
  return kind === 'string' ? fc.record({ alphabet, length: sometimes(anySize, 4) }) : bounds;
}

/** `levels` counts the arrays and the string around its cells. */
function arrangementsOf(levels) {
  if (levels === 0) return fc.constant({});
  return merged(
    arrangement,
    fc.record({ each: levels > 1 ? sometimes(arrangement) : fc.constant(undefined) }),
  );
}

function arraysOf(size) {
  const kinds = fc.constantFrom('int', 'int', 'int', 'long', 'float', 'bool', 'char', 'string');
  return fc.tuple(kinds, fc.constantFrom(0, 1, 1, 1, 2, 2, 3)).chain(([kind, depth]) =>
    merged(
      fc.record({
        type: fc.constant(kind + '[]'.repeat(depth)),
        size: fc.array(size, { minLength: depth, maxLength: depth }),
      }),
      cellsOf(kind),
      arrangementsOf(depth + Number(kind === 'string')),
    ),
  );
}

function graphsOf(size) {
  const graph = fc.record({
    nodes: fc.oneof(reference, reference, small(1, 4)),
    from: small(0, 1),
    directed: flag,
    simple: flag,
    connected: flag,
    acyclic: flag,
  });
  const type = fc.constant('int[][]');
  return merged(
    fc.record({ type, size: fc.tuple(size, small(2, 3)), graph, distinct: rareFlag }),
    bounds,
  );
}

function tablesOf(size) {
  const right = fc.record({
    name: fc.constant('right'),
    min: fc.constantFrom('left', 'left + 1', 0),
    max: fc.oneof(reference, small(2, 9)),
  });
  const columns = fc.tuple(merged(fc.constant({ name: 'left' }), bounds), right);
  return fc.record({ type: fc.constant('int[][]'), size: fc.tuple(size, fc.constant(2)), columns });
}

const nodes = fc.oneof(
  merged(
    fc.record({
      type: fc.constant('tree'),
      size: fc.tuple(anySize),
      distinct: flag,
      searchTree: flag,
    }),
    bounds,
  ),
  merged(
    fc.record({ type: fc.constant('list'), size: fc.tuple(anySize) }),
    bounds,
    arrangementsOf(1),
  ),
  merged(
    fc.record({ type: fc.constant('list[]'), size: fc.tuple(anySize, anySize) }),
    bounds,
    arrangementsOf(2),
  ),
);

const layouts = fc.oneof(
  merged(
    fc.record({
      type: fc.constant('int[]'),
      size: fc.tuple(freeSize),
      sentinel: fc.constantFrom('0', '-1'),
    }),
    bounds,
    arrangementsOf(1),
  ),
  fc.record({
    type: fc.constant('string[]'),
    size: fc.tuple(knownSize),
    alphabet,
    length: sometimes(anySize, 4),
    wholeLine: fc.constant(true),
  }),
  merged(
    fc.record({
      type: fc.constant('int[][]'),
      size: fc.tuple(knownSize, freeSize),
      rowLengths: fc.constant(true),
    }),
    bounds,
  ),
  fc.record({
    type: fc.constant('string[]'),
    size: fc.tuple(knownSize),
    commands: bounds.map((each) => [
      { word: 'add', parameters: [{ name: 'x', ...each }] },
      { word: 'undo' },
    ]),
  }),
);

function named(prefix, parameter, minLength = 1) {
  return fc
    .array(parameter, { minLength, maxLength: 2 })
    .map((all) => all.map((each, index) => ({ name: prefix + index, ...each })));
}

const inCode = fc.oneof(
  arraysOf(anySize),
  arraysOf(anySize),
  graphsOf(anySize),
  tablesOf(anySize),
  nodes,
);
const onStdin = fc.oneof(arraysOf(knownSize), graphsOf(knownSize), tablesOf(knownSize), layouts);
const numbers = fc
  .tuple(rangeFrom(0), rangeFrom(0), fc.constantFrom({}, {}, { max: 'n' }, { min: 'n - 1' }))
  .map(([n, m, tie]) => [
    { name: 'n', type: 'int', ...n },
    { name: 'm', type: 'int', ...m, ...tie },
  ]);
const withNumbers = (parameters) => fc.tuple(numbers, parameters).map((lists) => lists.flat());

const FUNCTION = { mode: 'function', name: 'solve', returns: 'int' };

const ofFunction = withNumbers(named('p', inCode)).map((parameters) => ({
  call: FUNCTION,
  input: { parameters },
}));

/** n is no parameter here, but the length of the last. */
const withSharedSize = fc.tuple(numbers, named('p', inCode)).map(([[{ min, max }, m], rest]) => ({
  call: FUNCTION,
  input: {
    sizes: { n: { min, max } },
    parameters: [m, ...rest, { name: 'last', type: 'bool[]', size: ['n'] }],
  },
}));

const ofClass = fc
  .tuple(numbers, rangeFrom(0), named('method', fc.record({ parameters: named('a', inCode, 0) })))
  .map(([parameters, calls, methods]) => ({
    call: { mode: 'class', name: 'Thing', calls, methods },
    input: { parameters },
  }));

const ofStdin = fc
  .tuple(
    withNumbers(named('p', onStdin)),
    sometimes(merged(rangeFrom(1), fc.constantFrom({}, { toEnd: true }, { sentinel: '0' }))),
  )
  .map(([parameters, cases]) => ({ call: { mode: 'stdin' }, input: { parameters, cases } }));

/** As an author writes them. Some contradict themselves, and some cannot be satisfied. */
export const randomSpec = fc
  .oneof(ofFunction, withSharedSize, ofClass, ofStdin)
  .map(({ call, input }) => ({
    ...JSON.parse(JSON.stringify({ call, input })),
    comparison: { rule: call.mode === 'stdin' ? 'tokens' : 'values' },
    limits: { cpuMs: 1000, memoryMb: 256 },
  }));
