/** What came of someone's tries at a problem. It is safe for the browser. */
export interface Cell {
  state: 'solved' | 'earlier' | 'late' | 'tried';
  tries: number;
  afterEditorial: boolean;
}

/** Gives the messages under `boards.cell`. */
export type CellWords = (
  key: Cell['state'] | 'afterEditorial',
  values: Record<string, string | number>,
) => string;

export function describeCell({ state, tries, afterEditorial }: Cell, word: CellWords): string {
  const text = word(state, { tries });
  return afterEditorial ? word('afterEditorial', { text }) : text;
}
