// Apart from the spec's schemas, so that the browser can ask without loading zod.
import type { InputRules } from '../spec';

export function hasInputSpec({ call, input }: InputRules): boolean {
  return call.mode === 'class' || input.parameters.length > 0;
}
