import { hasInputSpec } from '../contract/input/has-input-spec';
import { formatInput, parseInput } from '../contract/input/text-form';
import { nullIfInvalid } from '../contract/note';
import { signatureOf } from '../contract/signature';
import type { Rules } from '../contract/spec';
import { packArguments } from '../languages/harness-protocol';
import { type Candidate, candidateOf } from './candidate';
import type { SearchResources } from './memory';

/** What every part of one search works with. */
export interface SearchContext {
  rules: Rules;
  resources: SearchResources;
  signal: AbortSignal;
}

/** Null if the text breaks the spec. With no spec, its cells are its words. */
export function candidateIn(text: string, rules: Rules): Candidate | null {
  try {
    const candidate = candidateOf(parseInput(text, rules));
    return hasInputSpec(rules)
      ? candidate
      : { ...candidate, cells: text.match(/\S+/g)?.length ?? 0 };
  } catch (error) {
    return nullIfInvalid(error);
  }
}

export function textOf({ values }: Candidate, rules: Rules): string {
  return formatInput(values, rules);
}

const encoded = new WeakMap<Candidate, Buffer>();

/** A candidate in the form that a solution receives. */
export function encode(candidate: Candidate, rules: Rules): Buffer {
  let bytes = encoded.get(candidate);
  if (!bytes) {
    const signature = signatureOf(rules);
    bytes = signature
      ? packArguments(candidate.values, signature)
      : Buffer.from(textOf(candidate, rules));
    encoded.set(candidate, bytes);
  }
  return bytes;
}
