// Reads LaTeX into unified-latex's tree, with no comments and with the document's own commands expanded.
import type { Node, Root } from '@unified-latex/unified-latex-types';
import { attachMacroArgs } from '@unified-latex/unified-latex-util-arguments';
import {
  expandMacros,
  listNewcommands,
  newcommandMatcher,
} from '@unified-latex/unified-latex-util-macros';
import { parseMinimal } from '@unified-latex/unified-latex-util-parse';
import { replaceNode } from '@unified-latex/unified-latex-util-replace';

/** How deep a document's own commands may use each other. */
const EXPANSIONS = 6;
const SPACE: Node = { type: 'whitespace' };
const [LATEX, XPARSE] = [{ signature: 's m o o m' }, { signature: 'm m m' }];
const DEFINING = {
  newcommand: LATEX,
  renewcommand: LATEX,
  providecommand: LATEX,
  NewDocumentCommand: XPARSE,
};

/** Puts what the parser would misread in forms that it knows. */
function respell(latex: string): string {
  return latex
    .replace(
      /\\def\s*(\\[A-Za-z]+)((?:#\d)*)(?=\s*\{)/g,
      (_, name: string, parameters: string) => `\\newcommand{${name}}[${parameters.length / 2}]`,
    )
    .replace(/\\lstinline(?=[^A-Za-z\s{[])/g, '\\verb')
    .replace(/(?<=\\(?:begin|end)\{)Verbatim/g, 'verbatim')
    .replace(/\\(?:url|href)\{[^{}\n]*\}/g, (link) => link.replace(/(?<!\\)%/g, '\\%'));
}

/** Drops the comments, and puts back the spaces that the parser skips in maths, as `\text` needs them. */
function mendSpaces(tree: Root): void {
  replaceNode(tree, (node, { containingArray, index = 0 }) => {
    // A comment holds the space or the line break before it.
    if (node.type === 'comment') return node.leadingWhitespace || !node.sameline ? SPACE : null;
    const [end, next] = [node.position?.end, containingArray?.[index + 1]?.position?.start];
    if (end && next && end.offset < next.offset) return [node, SPACE];
  });
}

function expandOwnCommands(tree: Root): void {
  attachMacroArgs(tree, DEFINING);
  const definitions = listNewcommands(tree);
  if (definitions.length === 0) return;
  replaceNode(tree, (node) => (newcommandMatcher(node) ? null : undefined));
  const signatures = Object.fromEntries(
    definitions.map(({ name, signature }) => [name, { signature }]),
  );
  for (let round = 0; round < EXPANSIONS; round++) {
    attachMacroArgs(tree, signatures);
    expandMacros(tree, definitions);
  }
}

export function parseLatex(latex: string): Node[] {
  const tree = parseMinimal(respell(latex));
  mendSpaces(tree);
  expandOwnCommands(tree);
  return tree.content;
}
