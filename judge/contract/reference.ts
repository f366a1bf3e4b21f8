/** A size or a bound that follows another number of the input, as `n - 1` does. */
export interface Reference {
  name: string;
  offset: number;
}

export const REFERENCE = /^([A-Za-z_]\w{0,63})(?: ?([-+]) ?(\d{1,9}))?$/;

/** Undefined for anything else that a size or a bound can be. */
export function referenceIn(written: unknown): Reference | undefined {
  const match = typeof written === 'string' && REFERENCE.exec(written);
  if (!match) return undefined;
  const [, name, sign = '+', digits = '0'] = match;
  return { name, offset: Number(sign + digits) };
}

export function formatReference({ name, offset }: Reference): string {
  return offset === 0 ? name : `${name} ${offset < 0 ? '-' : '+'} ${Math.abs(offset)}`;
}

/** Exact for 64-bit integers too. */
export function plus(number: number | bigint, offset: number): number | bigint {
  if (typeof number === 'number') {
    const sum = number + offset;
    if (!Number.isSafeInteger(number) || Number.isSafeInteger(sum)) return sum;
  }
  const sum = BigInt(number) + BigInt(offset);
  return Number.isSafeInteger(Number(sum)) ? Number(sum) : sum;
}
