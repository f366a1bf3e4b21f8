// Apart from the spec's schemas, so that the browser can ask without loading zod.
import type { Rules } from '../spec';

export function hasInputSpec({ input }: Pick<Rules, 'input'>): boolean {
  return input.parameters.length > 0;
}
