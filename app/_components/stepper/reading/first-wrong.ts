import type { Path } from '../../pictures/drawing/differences';
import type { CaseDrawing, Drawing } from '../../pictures/drawing/drawing';

function firstMarkOf(drawing: Drawing | null | undefined): Path | undefined {
  switch (drawing?.kind) {
    case 'difference':
      return [drawing.span.start];
    case 'array':
    case 'string':
    case 'list':
    case 'intervals':
      return drawing.marked.length > 0 ? drawing.marked.slice(0, 1) : undefined;
    case 'grid':
      return drawing.faults.at(0)?.slice(0, 2);
    case 'tree':
      return drawing.markedRoute?.split('').map(Number);
    case 'stack':
      for (const [index, item] of drawing.items.entries()) {
        const inside = drawing.marked.includes(index) ? [] : firstMarkOf(item);
        if (inside) return [index, ...inside];
      }
  }
  return undefined;
}

/** The first part of the learner's answer that its picture marks as wrong. */
export function firstWrongPartOf({ answers, calls }: CaseDrawing): Path | undefined {
  return calls?.firstWrong === undefined ? firstMarkOf(answers.at(1)) : [calls.firstWrong];
}
