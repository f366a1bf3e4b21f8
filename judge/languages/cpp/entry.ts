import type { ValueType } from '../../contract/value-type';
import { declaredParameters } from '../c/entry';
import { answerTypeOf, type Entry, type Routine } from '../entry';
import { blankCommentsAndStrings } from '../source-text';
import { typeName } from './starter';

/** How to call the source's own free function, and never the library's `gcd` or `max`. */
function freeFunctionIn(source: string, name: string): string {
  if (!source.includes(name)) return 'nemo_no_function';
  const isMethod = /\bSolution\b/.test(blankCommentsAndStrings(source));
  return declaredParameters(source, name) && !isMethod ? `::${name}` : name;
}

/** `callee` may use `NemoClass`, and `nemo_object` as a pointer to one. */
function routineOf(routine: Routine, callee: string): string {
  const spell = (type: ValueType | null) => (type ? typeName(type, 'std::') : 'void');
  const types = [answerTypeOf(routine), ...routine.parameters.map(({ type }) => type)].map(spell);
  return `nemo_harness::routine<${types.join(', ')}>("${routine.name}", NEMO_CALL(${callee}))`;
}

/** The `main` that calls the learner's code. The linker starts there. */
export function entryFunction(entry: Entry, source: string): string {
  const { name, methods, inPlaceIndex } = entry;
  // If the source lacks the class, it stays incomplete, and nothing of it can be called.
  const className = methods ? name : 'Solution';
  const routines = methods
    ? [
        routineOf(entry, 'new NemoClass'),
        ...methods.map((each) => routineOf(each, `nemo_object->${each.name}`)),
      ]
    : [
        routineOf(entry, `(new NemoClass())->${name}`),
        routineOf(entry, freeFunctionIn(source, name)),
      ];
  const run = methods
    ? `run_class<class ::${className}>`
    : `run_function<class ::${className}, ${inPlaceIndex ?? -1}>`;
  return [
    `class ${className};`,
    '#include <harness.hpp>',
    `extern "C" int __wrap_main() { return nemo_harness::${run}(${routines.join(', ')}); }\n`,
  ].join('\n');
}
