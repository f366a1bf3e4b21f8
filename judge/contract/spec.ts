import { z } from 'zod';
import { hasInputSpec } from './input/has-input-spec';
import { depthOf, scalarOf, TRAITS, TYPE_NAMES, typeNamed } from './value-type';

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
  type: z.enum(TYPE_NAMES),
  /** One extent for each level of array. */
  size: z.array(extentSchema).max(8, { abort: true }).default([]),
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
  parameters: z.array(parameterSchema).max(32, { abort: true }),
});

const callSchema = z.discriminatedUnion('mode', [
  z.strictObject({ mode: z.literal('function'), name: identifier, returns: z.enum(TYPE_NAMES) }),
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
  /** Only packages bring these two. Without them, the judge's own limits hold. */
  outputMb: z.int().min(1).max(64).optional(),
  codeKb: z.int().min(1).max(256).optional(),
});

const rulesShape = z.object({
  call: callSchema,
  input: inputSpecSchema,
  comparison: comparisonSchema,
  limits: limitsSchema,
});

export type SizeRange = z.infer<typeof sizeRangeSchema>;
export type Extent = z.infer<typeof extentSchema>;
/** As a spec has it. `parametersOf` reads its type. */
export type DeclaredParameter = z.infer<typeof parameterSchema>;
export type InputSpec = z.infer<typeof inputSpecSchema>;
export type Call = z.infer<typeof callSchema>;
export type Mode = Call['mode'];
export type Comparison = z.infer<typeof comparisonSchema>;
/** Those that every problem has, and that a language's allowance changes. */
export type Limits = Pick<z.infer<typeof limitsSchema>, 'cpuMs' | 'memoryMb'>;

/** Everything about a problem that decides a verdict, apart from its tests. */
export type Rules = z.infer<typeof rulesShape>;

export { hasInputSpec };

type Path = (string | number)[];

/** Rules that cannot all hold. The site words the key, and points at the path. */
interface Contradiction {
  key:
    | 'noParameters'
    | 'emptyRange'
    | 'declaredTwice'
    | 'sizeLevels'
    | 'notAString'
    | 'unknownSize'
    | 'stdinSize'
    | 'sameLine'
    | 'notAnArray'
    | 'ruleForOtherMode';
  path: Path;
  params?: Record<string, string>;
}

function* checkRange(
  name: string,
  { min = -Infinity, max = Infinity }: Pick<DeclaredParameter, 'min' | 'max'>,
  path: Path,
): Generator<Contradiction> {
  if (Number(min) > Number(max)) yield { key: 'emptyRange', path, params: { name } };
}

function* checkParameter({ call, input }: Rules, index: number): Generator<Contradiction> {
  const parameter = input.parameters[index];
  const { name, size, length } = parameter;
  const type = typeNamed(parameter.type);
  const earlier = input.parameters.slice(0, index);
  const at = (...rest: Path) => ['input', 'parameters', index, ...rest];
  const params = { name, type: parameter.type };

  if (earlier.some((other) => other.name === name) || Object.hasOwn(input.sizes, name)) {
    yield { key: 'declaredTwice', path: at('name'), params };
  }
  if (size.length !== depthOf(type)) yield { key: 'sizeLevels', path: at('type'), params };
  if ((length || parameter.alphabet) && !TRAITS[scalarOf(type)].isText) {
    yield { key: 'notAString', path: at('type'), params };
  }
  yield* checkRange(name, parameter, at('min'));
  for (const [level, extent] of [...size, length].entries()) {
    if (extent === undefined) continue;
    const isLength = level === size.length;
    const path = isLength ? at('length') : at('size', level);
    const isParameter = earlier.some((other) => other.name === extent && other.type === 'int');
    if (typeof extent !== 'string') yield* checkRange(name, extent, path);
    if (typeof extent === 'string' && !isParameter && !Object.hasOwn(input.sizes, extent)) {
      yield { key: 'unknownSize', path, params: { name, size: extent } };
    } else if (call.mode === 'stdin' && !isLength && !isParameter) {
      yield { key: 'stdinSize', path, params };
    }
  }
  if (parameter.sameLine && (size.length > 0 || earlier.at(-1)?.size.length !== 0)) {
    yield { key: 'sameLine', path: at('sameLine'), params };
  }
}

function* findContradictions(rules: Rules): Generator<Contradiction> {
  const { call, input, comparison } = rules;
  const onStdin = call.mode === 'stdin';
  if (!onStdin && !hasInputSpec(rules))
    yield { key: 'noParameters', path: ['input', 'parameters'] };
  for (const [name, range] of Object.entries(input.sizes)) {
    yield* checkRange(name, range, ['input', 'sizes', name]);
  }
  for (const index of input.parameters.keys()) yield* checkParameter(rules, index);
  if (call.mode === 'in-place') {
    const changed = input.parameters.find(({ name }) => name === call.parameter);
    if (!changed?.size.length) {
      yield { key: 'notAnArray', path: ['call', 'parameter'], params: { name: call.parameter } };
    }
  }
  if (comparison.rule !== 'checker' && onStdin === (comparison.rule === 'values')) {
    const params = { rule: comparison.rule, mode: call.mode };
    yield { key: 'ruleForOtherMode', path: ['comparison', 'rule'], params };
  }
}

export const rulesSchema = rulesShape.superRefine((rules, context) => {
  for (const { key, path, params } of findContradictions(rules)) {
    context.addIssue({ code: 'custom', path, message: key, params: { key, ...params } });
  }
});
