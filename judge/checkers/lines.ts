// A loop, because a pattern such as / +$/ takes quadratic time on a long run of spaces.
function trimEnd(text: string, characters: string): string {
  let end = text.length;
  while (end > 0 && characters.includes(text[end - 1])) end--;
  return text.slice(0, end);
}

function significantText(text: string): string {
  const lines = trimEnd(text, ' \r\n').split('\n');
  return lines.map((line) => trimEnd(line, ' \r')).join('\n');
}

/** The same text, but for spaces at line ends and blank lines at the end. */
export function linesMatch(actual: string, expected: string): boolean {
  return significantText(actual) === significantText(expected);
}
