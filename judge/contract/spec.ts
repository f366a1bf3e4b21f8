import { z } from 'zod';
import { depthOf, scalarOf, VALUE_TYPES } from './value';

const identifier = z.string().regex(/^[A-Za-z_]\w{0,63}$/);

const sizeRangeSchema = z.strictObject({
  min: z.int().nonnegative(),
  max: z.int().nonnegative(),
  powerOfTwo: z.boolean().optional(),
});

/** A name ties a length to an earlier parameter or a shared size; a range leaves it free. */
const extentSchema = z.union([identifier, sizeRangeSchema]);

/** A bound beyond 2^53 is written as a string of digits. */
const boundSchema = z.union([z.number(), z.string().regex(/^-?\d{1,19}$/)]);

const parameterSchema = z.strictObject({
  name: identifier,
  type: z.enum(VALUE_TYPES),
  /** One extent for each level of array. */
  size: z.array(extentSchema).default([]),
  min: boundSchema.optional(),
  max: boundSchema.optional(),
  powerOfTwo: z.boolean().optional(),
  /** Of each string. */
  length: extentSchema.optional(),
  alphabet: z.string().min(1).optional(),
  /** On stdin, a scalar follows the previous one on its line. */
  sameLine: z.boolean().optional(),
});

const inputSpecSchema = z.strictObject({
  /** Sizes that several extents share but that are no parameter, such as a square's side. */
  sizes: z.record(identifier, sizeRangeSchema).default({}),
  /** A stdin problem may have none. Its input is then any text. */
  parameters: z.array(parameterSchema).max(32),
});

const callSchema = z.discriminatedUnion('mode', [
  z.strictObject({ mode: z.literal('function'), name: identifier, returns: z.enum(VALUE_TYPES) }),
  z.strictObject({ mode: z.literal('in-place'), name: identifier, parameter: identifier }),
  z.strictObject({ mode: z.literal('stdin') }),
]);

export const comparisonSchema = z.discriminatedUnion('rule', [
  z.strictObject({
    rule: z.literal('values'),
    tolerance: z.number().positive().optional(),
    /** Of the outermost array's elements. */
    anyOrder: z.boolean().optional(),
  }),
  z.strictObject({
    rule: z.literal('tokens'),
    caseSensitive: z.boolean().default(false),
    spaceSensitive: z.boolean().optional(),
    absoluteTolerance: z.number().nonnegative().optional(),
    relativeTolerance: z.number().nonnegative().optional(),
  }),
  z.strictObject({ rule: z.literal('lines') }),
  z.strictObject({
    rule: z.literal('checker'),
    flags: z.array(z.string().regex(/^[^\0]*$/)).default([]),
  }),
]);

const limitsSchema = z.strictObject({
  cpuMs: z.int().min(100).max(60_000),
  memoryMb: z.int().min(16).max(4096),
});

const rulesShape = z.object({
  call: callSchema,
  input: inputSpecSchema,
  comparison: comparisonSchema,
  limits: limitsSchema,
});

export type SizeRange = z.infer<typeof sizeRangeSchema>;
export type Extent = z.infer<typeof extentSchema>;
export type Parameter = z.infer<typeof parameterSchema>;
export type InputSpec = z.infer<typeof inputSpecSchema>;
export type Call = z.infer<typeof callSchema>;
export type Mode = Call['mode'];
export type Comparison = z.infer<typeof comparisonSchema>;
export type Limits = z.infer<typeof limitsSchema>;

/** Everything about a problem that decides a verdict, apart from its tests. */
export type Rules = z.infer<typeof rulesShape>;

export function hasInputSpec({ input }: Pick<Rules, 'input'>): boolean {
  return input.parameters.length > 0;
}

function* findEmptyRanges({ sizes, parameters }: InputSpec): Generator<string> {
  const ranges = [
    ...Object.entries(sizes).map(([name, range]) => ({ name, ...range })),
    ...parameters.flatMap((parameter) =>
      [parameter, parameter.length, ...parameter.size].flatMap((range) =>
        typeof range === 'object' ? { ...range, name: parameter.name } : [],
      ),
    ),
  ];
  for (const { name, min = -Infinity, max = Infinity } of ranges) {
    if (Number(min) > Number(max)) yield `${name} has a least value above its greatest`;
  }
}

function* findContradictions({ call, input, comparison }: Rules): Generator<string> {
  const onStdin = call.mode === 'stdin';
  if (!onStdin && !hasInputSpec({ input })) yield 'a function needs at least one parameter';
  yield* findEmptyRanges(input);
  const earlier = new Map<string, Parameter>();
  for (const parameter of input.parameters) {
    const { name, type, size, length } = parameter;
    if (earlier.has(name) || Object.hasOwn(input.sizes, name)) yield `${name} is declared twice`;
    if (size.length !== depthOf(type)) yield `${name} needs one size for each level of ${type}`;
    if ((length || parameter.alphabet) && scalarOf(type) !== 'string') {
      yield `${name} is no string, so it takes no length or alphabet`;
    }
    for (const extent of [...size, length]) {
      const isParameter = typeof extent === 'string' && earlier.get(extent)?.type === 'int';
      if (typeof extent === 'string' && !isParameter && !Object.hasOwn(input.sizes, extent)) {
        yield `${extent}, a size of ${name}, is neither in sizes nor an earlier int parameter`;
      } else if (onStdin && extent !== length && !isParameter) {
        yield `on stdin, each size of ${name} must be an earlier int parameter`;
      }
    }
    if (
      parameter.sameLine &&
      (size.length > 0 || [...earlier.values()].at(-1)?.size.length !== 0)
    ) {
      yield `sameLine joins two scalars, so ${name} cannot have it`;
    }
    earlier.set(name, parameter);
  }
  if (call.mode === 'in-place' && !earlier.get(call.parameter)?.size.length) {
    yield `${call.parameter} is changed in place, so it must be an array parameter`;
  }
  if (comparison.rule !== 'checker' && onStdin === (comparison.rule === 'values')) {
    yield `the rule ${comparison.rule} does not apply in ${call.mode} mode`;
  }
}

export const rulesSchema = rulesShape.superRefine((rules, context) => {
  for (const message of findContradictions(rules)) context.addIssue({ code: 'custom', message });
});
