// LaTeX mixes words and blocks freely. This sorts them into a tree of Markdown, and writes that.
import type { BlockContent, Paragraph, PhrasingContent, Text } from 'mdast';
import { mathToMarkdown } from 'mdast-util-math';
import remarkCjkFriendly from 'remark-cjk-friendly/serializeOnly';
import remarkGfm from 'remark-gfm';
import remarkStringify from 'remark-stringify';
import { unified } from 'unified';
import type { Style } from './vocabulary';

export type Piece = PhrasingContent | BlockContent;

export const text = (value: string): Text => ({ type: 'text', value });
export const paragraph = (children: PhrasingContent[]): Paragraph => ({
  type: 'paragraph',
  children,
});

/** Several of these count as one, and at the edge of a paragraph as none. */
export const SPACE = text(' ');
export const PARAGRAPH_BREAK = paragraph([]);

const BLOCKS = ['blockquote', 'code', 'heading', 'list', 'math', 'paragraph', 'table'];
const isBlock = (piece: Piece): piece is BlockContent => BLOCKS.includes(piece.type);
const isGap = (piece?: Piece) => piece === SPACE || piece?.type === 'break';

/** Neighbours of one kind become one, since the marks of `$a$$b$` or `*a**b*` would be misread. */
function joined(before: PhrasingContent, after: PhrasingContent): PhrasingContent[] {
  if (before.type !== after.type || after.type === 'link') return [before, after];
  if ('value' in before && 'value' in after) {
    const gap = after.type === 'inlineMath' ? ' ' : '';
    return [{ ...before, value: before.value + gap + after.value }];
  }
  if ('children' in before && 'children' in after)
    return [{ ...before, children: tidy([...before.children, ...after.children]) }];
  return [before, after];
}

function tidy(run: PhrasingContent[]): PhrasingContent[] {
  const isContent = (piece: Piece) => !isGap(piece);
  const inner = run.slice(run.findIndex(isContent), run.findLastIndex(isContent) + 1);
  const tidied: PhrasingContent[] = [];
  for (const [index, piece] of inner.entries()) {
    if (piece === SPACE && (isGap(inner[index - 1]) || inner[index + 1].type === 'break')) continue;
    const last = tidied.pop();
    tidied.push(...(last ? joined(last, piece) : [piece]));
  }
  return tidied;
}

/** Replaces each run of words between the blocks. */
function mapRuns<Made>(
  pieces: Piece[],
  replace: (run: PhrasingContent[]) => Made[],
): (Made | BlockContent)[] {
  const parts: (PhrasingContent[] | BlockContent)[] = [];
  for (const piece of pieces) {
    const last = parts.at(-1);
    if (isBlock(piece)) parts.push(piece);
    else if (Array.isArray(last)) last.push(piece);
    else parts.push([piece]);
  }
  return parts.flatMap<Made | BlockContent>((part) => (Array.isArray(part) ? replace(part) : part));
}

export function toBlocks(pieces: Piece[]): BlockContent[] {
  return mapRuns(pieces, (run) => [paragraph(tidy(run))]).filter(
    (block) => block.type !== 'paragraph' || block.children.length > 0,
  );
}

/** For a heading, a link or a cell, which can hold no block and no line break. */
export function toLine(pieces: Piece[]): PhrasingContent[] {
  function flatten(piece: Piece): PhrasingContent[] {
    if (piece.type === 'break') return [SPACE];
    if (piece.type === 'math') return [{ type: 'inlineMath', value: piece.value }];
    if (piece.type === 'code')
      return [{ type: 'inlineCode', value: piece.value.replaceAll('\n', ' ') }];
    if ('children' in piece && !['strong', 'emphasis', 'delete', 'link'].includes(piece.type))
      return [SPACE, ...(piece.children as Piece[]).flatMap(flatten), SPACE];
    return [piece as PhrasingContent];
  }
  return tidy(pieces.flatMap(flatten));
}

/** A mark works only next to a word, and within a paragraph. */
export function styled(style: Style, pieces: Piece[]): Piece[] {
  return mapRuns(pieces, (run) => {
    const children = tidy(run);
    if (children.length === 0) return run;
    const marked: PhrasingContent[] =
      style === 'code'
        ? children.map((each) => (each.type === 'text' ? { ...each, type: 'inlineCode' } : each))
        : [{ type: style, children }];
    return [...run.slice(0, 1).filter(isGap), ...marked, ...run.slice(-1).filter(isGap)];
  });
}

const writer = unified()
  .data('toMarkdownExtensions', [mathToMarkdown()])
  .use(remarkGfm, { tablePipeAlign: false })
  .use(remarkCjkFriendly)
  .use(remarkStringify, {
    bullet: '-',
    handlers: {
      // In the text of a link, the usual `\[…\]` would be maths.
      text: ({ value }: Text, _parent, state, info) =>
        state.safe(value, info).replace(/\\./g, (pair) => (pair === '\\]' ? '&#93;' : pair)),
    },
  });

export function writeMarkdown(pieces: Piece[]): string {
  return writer.stringify({ type: 'root', children: toBlocks(pieces) });
}
