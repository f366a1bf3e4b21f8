const ASCII_SPACE = /[ \t\n\v\f\r]+/;

function foldAsciiCase(text: string): string {
  return text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
}

/** The same words in the same order, however they are spaced. */
export function tokensMatch(actual: string, expected: string, caseSensitive: boolean): boolean {
  const [actualTokens, expectedTokens] = [actual, expected].map((text) =>
    (caseSensitive ? text : foldAsciiCase(text)).split(ASCII_SPACE).filter(Boolean),
  );
  return (
    actualTokens.length === expectedTokens.length &&
    actualTokens.every((token, index) => token === expectedTokens[index])
  );
}
