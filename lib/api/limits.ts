// Apart from the schemas, so that the browser can know them without loading zod.

export const MAX_RUN_INPUTS = 20;
export const MAX_SOURCE_KB = 256;
export const MAX_TEST_MB = 32;
