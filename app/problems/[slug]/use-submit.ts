import { useRef } from 'react';
import { useApi } from '@/app/_client/api';
import type { NewSubmission, SubmissionView } from '@/lib/schemas';

/** `crypto.randomUUID` is missing over plain HTTP. */
function newKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}

/**
 * A submission whose answer was lost may have been stored. Until one is answered, the same code goes
 * under the same key, and the server gives that submission again instead of making another.
 */
export function useSubmit(): (body: NewSubmission) => Promise<SubmissionView> {
  const api = useApi();
  const unanswered = useRef(new Map<string, string>());
  return async (body) => {
    const content = JSON.stringify(body);
    const key = unanswered.current.get(content) ?? newKey();
    unanswered.current.set(content, key);
    const headers = { 'Idempotency-Key': key };
    const submission = await api('POST /submissions', { body }, { headers });
    unanswered.current.delete(content);
    return submission;
  };
}
