const BODY = String.raw`\{((?:[^{}]|\{(?:[^{}]|\{[^{}]{0,200}\}){0,200}\}){0,400})\}`;
const DEFINITION = new RegExp(
  String.raw`\\(?:(?:re)?newcommand|providecommand|def)\*?\s{0,9}\{?\\([A-Za-z]+)\}?\s{0,9}(?:\[(\d)\])?\s{0,9}${BODY}`,
  'g',
);
const MAX_MACROS = 100;
const MAX_GROWTH = 256 * 1024;

/** Replaces a document's own commands with what they stand for, in maths as well. */
export function expandMacros(source: string): string {
  const definitions = [...source.matchAll(DEFINITION)].slice(0, MAX_MACROS);
  let text = source.replace(DEFINITION, '');
  let room = MAX_GROWTH;
  // The later may use the earlier. Each is expanded once, so none can run for ever.
  for (const [, name, count = '0', body] of definitions.toReversed()) {
    const use = new RegExp(`\\\\${name}(?![A-Za-z])${`\\s?${BODY}`.repeat(Number(count))}`, 'g');
    text = text.replace(use, (whole, ...values: unknown[]) => {
      if (room < 0) return whole;
      const expansion = body.replace(/#([1-9])/g, (mark, number: string) =>
        number <= count ? String(values[Number(number) - 1]) : mark,
      );
      room -= expansion.length;
      return expansion;
    });
  }
  return text;
}
