// Apart from the spec's schemas, so that the browser can ask without loading zod.

export function hasInputSpec({ input }: { input: { parameters: unknown[] } }): boolean {
  return input.parameters.length > 0;
}
