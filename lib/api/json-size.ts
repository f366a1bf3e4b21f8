import { Refusal } from '../base/refusal';

/** Far more than any route needs. Each value costs memory to parse, and an issue if it is wrong. */
const LIMITS = { values: 100_000, depth: 64 };

const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] =
  Buffer.from('"\\,[]{}');

/** Refuses JSON that is small in bytes and yet costly to parse, without parsing it. */
export function checkJsonSize(bytes: Uint8Array): void {
  let [values, depth, isInText] = [0, 0, false];
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) isInText = !isInText;
    else if (isInText) at += byte === BACKSLASH ? 1 : 0;
    else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) depth--;
    else if (byte === COMMA || byte === OPEN_LIST || byte === OPEN_OBJECT) {
      if (byte !== COMMA) depth++;
      if (++values > LIMITS.values || depth > LIMITS.depth)
        throw new Refusal(413, 'bodyTooComplex', { params: LIMITS });
    }
  }
}
