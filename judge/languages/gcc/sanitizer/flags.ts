// How GCC is told to compile in the checks that the files beside this one answer.

/** As the linker knows them. library.c has a `__wrap_` function for each. */
const WRAPPED = [
  ...['memset', 'memmove', 'memcpy', 'strlen', 'strcpy', 'strncpy', 'strcat', 'strcmp'],
  ...['puts', 'fgets', 'printf', 'sprintf', '__isoc99_scanf', '__isoc23_scanf'],
];
export const LINKER_FLAGS = WRAPPED.map((name) => `-Wl,--wrap=${name}`);

const CHECKS = [
  // The kernel's kind of AddressSanitizer leaves the shadow and every check to us.
  'kernel-address',
  ...['signed-integer-overflow', 'integer-divide-by-zero', 'shift', 'float-cast-overflow'],
  ...['bounds-strict', 'vla-bound', 'null', 'bool', 'return'],
];

const ADDRESS_CHECKS = [
  '-fasan-shadow-offset=0x1000000000',
  '-fsanitize-address-use-after-scope',
  '--param=asan-instrumentation-with-call-threshold=0',
  ...['stack', 'globals', 'instrument-allocas', 'use-after-return'].map(
    (part) => `--param=asan-${part}=1`,
  ),
];

/** `judge/explain/undefined/warnings.ts` words these, and passes over their harmless forms. */
const WARNINGS = [
  ...['uninitialized', 'maybe-uninitialized', 'format', 'return-type', 'parentheses', 'address'],
  ...['empty-body', 'unused-value', 'sequence-point'],
];

const FIRST_TO_FILL_LOCALS = 12;

/** The ordinary build's flags and files, for a sanitized one. `version` is as `Gcc` gives it. */
export function sanitizedArgs(args: string[], version: string): string[] {
  const fillsLocals = Number(/\d+/.exec(version)?.[0]) >= FIRST_TO_FILL_LOCALS;
  return [
    ...args.filter((arg) => arg !== '-w' && arg !== '-O2'),
    // With less, GCC does not follow a variable far enough to see that it is unset.
    ...['-Og', '-fno-inline', '-U_FORTIFY_SOURCE', '-D_GLIBCXX_DEBUG'],
    // Passed to the compiler proper, or the driver would link GCC's own libraries.
    ...[...CHECKS.map((check) => `-fsanitize=${check}`), ...ADDRESS_CHECKS].map(
      (flag) => `-Wp,${flag}`,
    ),
    ...(fillsLocals ? ['-ftrivial-auto-var-init=pattern'] : []),
    ...WARNINGS.map((warning) => `-W${warning}`),
    '-fno-diagnostics-show-caret',
  ];
}
