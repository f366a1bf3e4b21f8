/** For an Idempotency-Key. `crypto.randomUUID` is missing over plain HTTP. */
export function newRequestKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}
