import { groupByLine } from '../contract/input/structure';
import { type Parameter, parametersOf } from '../contract/parameter';
import type { Rules } from '../contract/spec';
import { baseOf } from '../contract/value-type';

/** One step of reading standard input, for starter code. Counts are names of earlier parameters. */
export type ReadingStep =
  | { shape: 'scalars'; parameters: Parameter[] }
  | { shape: 'line'; parameter: Parameter; count: string }
  | { shape: 'words'; parameter: Parameter; count: string }
  | { shape: 'matrix'; parameter: Parameter; count: string; columns: string };

export function readingSteps({ input }: Rules): ReadingStep[] {
  return groupByLine(parametersOf(input)).map((parameters) => {
    const [parameter] = parameters;
    const [count, columns] = parameter.size.filter((extent) => typeof extent === 'string');
    if (!count) return { shape: 'scalars', parameters };
    if (columns) return { shape: 'matrix', parameter, count, columns };
    return { shape: baseOf(parameter.type) === 'string' ? 'words' : 'line', parameter, count };
  });
}
