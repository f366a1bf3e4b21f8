import type { Cell } from './recording';
import type { Timeline } from './timeline';

const MORE = '…';
const DEEPEST = 100;

/** A value at one step, on one line: `[1,2]`, `{"a":1}`, `{val:1,next:null}`. It ends soon after `room` characters. */
export function textOfCell(timeline: Timeline, step: number, cell: Cell, room: number): string {
  let text = '';
  const enclosing: number[] = [];

  function write(part: Cell): void {
    if (typeof part === 'string') return void (text += part);
    const object = timeline.objectAt(step, part);
    if (!object || enclosing.includes(part) || enclosing.length > DEEPEST) return write(MORE);
    const { kind, length, items, keys } = object;
    enclosing.push(part);
    write(kind === 'array' ? '[' : '{');
    let index = 0;
    for (; index < items.length && text.length < room; index++) {
      if (index > 0) write(',');
      if (keys) [keys[index] ?? MORE, ':'].forEach(write);
      write(items[index]);
    }
    if (index < length) write(index > 0 ? `,${MORE}` : MORE);
    write(kind === 'array' ? ']' : '}');
    enclosing.pop();
  }

  write(cell);
  return text;
}
