const INNERMOST = 4;

/** One call, or several in a row that are left out. */
export type StackRow = { depth: number } | { innermost: number; outermost: number };

/** Innermost first. A deep stack keeps its two ends, and the chosen call with its neighbours. */
export function stackRowsOf(deepest: number, chosen: number): StackRow[] {
  const top = Array.from({ length: INNERMOST }, (_, index) => deepest - index);
  const kept = [...new Set([...top, chosen + 1, chosen, chosen - 1, 1, 0])]
    .filter((depth) => depth >= 0 && depth <= deepest)
    .sort((one, other) => other - one);
  return kept.flatMap((depth, index): StackRow[] => {
    const [innermost, outermost] = [(kept[index - 1] ?? depth + 1) - 1, depth + 1];
    if (innermost < outermost) return [{ depth }];
    return [innermost === outermost ? { depth: innermost } : { innermost, outermost }, { depth }];
  });
}
