import type { Toolchain } from './language';

/** Opens each candidate in turn. One that cannot be opened must not hide the ones after it. */
export async function* openEach<Candidate>(
  candidates: Candidate[],
  open: (candidate: Candidate) => Promise<Toolchain>,
): AsyncIterable<Toolchain> {
  let failure: Error | undefined;
  for (const candidate of candidates) {
    try {
      yield await open(candidate);
    } catch (error) {
      failure = error as Error;
    }
  }
  if (failure) throw failure;
}
