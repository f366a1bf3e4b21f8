// Clues are the hints that a learner opens one at a time. A `hint` in code is a named mistake's.

const SEPARATOR = /^ {0,3}-{3,}\s*$/;
const FENCE = /^ {0,3}(`{3,}(?!.*`)|~{3,})/;

/** One language's clues are one text, parted by lines of dashes. In a code block, such a line is code. */
export function splitClues(markdown = ''): string[] {
  const clues: string[][] = [[]];
  let fence: string | undefined;
  for (const line of markdown.split(/\r?\n/)) {
    if (fence === undefined && SEPARATOR.test(line)) {
      clues.push([]);
      continue;
    }
    clues[clues.length - 1].push(line);
    const marks = FENCE.exec(line)?.[1];
    if (fence === undefined) fence = marks;
    else if (marks?.startsWith(fence) && line.trim() === marks) fence = undefined;
  }
  // The indentation of a first line stays, since it can make a code block.
  return clues
    .map((lines) =>
      lines
        .join('\n')
        .replace(/^\s*\n/, '')
        .trimEnd(),
    )
    .filter(Boolean);
}
