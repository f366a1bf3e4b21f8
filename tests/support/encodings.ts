/** 똠 is in CP949 but not in EUC-KR, so it tells a whole decoder from a partial one. */
export const HANGUL = '똠방각하';
const HANGUL_IN_CP949 = Buffer.from('8c63b9e6b0a2c7cf', 'hex');

/** Encodes a text that is ASCII but for `HANGUL`. */
export function inCp949(text: string) {
  const parts = text.split(HANGUL).flatMap((part) => [HANGUL_IN_CP949, Buffer.from(part)]);
  return Buffer.concat(parts.slice(1));
}
