import type { Die } from './debug-info';
import { isLearners, isRecord } from './layouts';

/**
 * A class's `static const int MOST = 9;` needs a definition once a reference is bound to it, as in
 * `min(n, MOST)`. The optimiser does without, so code that lacks one has passed the ordinary build.
 */
export function defineConstants(roots: Die[], code: string): string {
  const mentioned = new Set(code.match(/\b_ZN\w+:?/g));
  return roots
    .filter((die) => isRecord(die) && isLearners(die))
    .flatMap((record) =>
      record.childrenOf('member', 'variable').map((member) => {
        const symbol = `_ZN${[record, member].map(({ name }) => `${name.length}${name}`).join('')}E`;
        const value = member.get('const_value');
        const isLacking = value && mentioned.has(symbol) && !mentioned.has(`${symbol}:`);
        return isLacking ? `\t.p2align 3\n${symbol}:\t.quad ${value}\n` : '';
      }),
    )
    .join('');
}
