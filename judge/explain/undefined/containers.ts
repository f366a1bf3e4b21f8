// What the C++ library's own checks found, in words.
import type { Note } from '../../contract/note';
import { onlyOperandOn } from './expressions';
import type { Sighting } from './memory';
import { indexNote } from './wording';

const SUBSCRIPT = /out-of-bounds index (-?\d{1,20}), but container only holds (\d{1,15}) elements/;
const EMPTY = /access an element in an empty container|Assertion '!(?:this->)?empty\(\)' failed/;
const COMPLAINTS: [RegExp, Note['key']][] = [
  [/(?:dereference|increment|erase from container with) a past-the-end/, 'fault.iteratorAtEnd'],
  [/(?:dereference|increment|decrement|with|compare) a singular iterator/, 'fault.iteratorInvalid'],
  [/attempt to decrement a|falls outside its (?:valid|dereferenceable)/, 'fault.iteratorOutside'],
  [/function requires a valid iterator range/, 'fault.iteratorRange'],
  [/are not (?:sorted|partitioned)/, 'fault.unsorted'],
  [/comparison doesn't meet irreflexive/, 'fault.comparison'],
];

/** The function of the library that the learner's line called. */
function calledBy({ fault: { calls } }: Sighting): string {
  const own = calls.findIndex(({ line }) => line !== null);
  return own > 0 ? calls[own - 1].name : '';
}

function describeSubscript(sighting: Sighting, [index, length]: string[]): Note | null {
  const { code, line } = sighting;
  // `&items[items.size()]` breaks the letter of the rule, and does no harm.
  if (index === length && /[(,=] & \S+ \[/.test(code.spacedLine(line))) return null;
  const container = /\b(vector|deque|array)</.exec(calledBy(sighting))?.[1] ?? 'other';
  const name = code.quote(onlyOperandOn(code, line));
  return indexNote(index, Number(length), container, name);
}

function describeEmpty(sighting: Sighting): Note | null {
  const { code, line } = sighting;
  const method = /(?:^|::)(front|back|top|pop\w*)(?:\(|$)/.exec(calledBy(sighting))?.[1];
  if (!method) return null;
  const container = code.quote(onlyOperandOn(code, line, method));
  const call = container ? `${container}.${method}()` : `${method}()`;
  return { key: 'fault.empty', params: { code: call } };
}

export function describeContainer(sighting: Sighting): Note | null {
  const { kind, values, complaint } = sighting.fault;
  if (kind === 'containerIndex') return describeSubscript(sighting, values);
  const start = Math.max(complaint.lastIndexOf('\nError: '), complaint.lastIndexOf(': Assertion '));
  const [said] = start < 0 ? [''] : complaint.slice(start).split('\n\n');
  const subscript = SUBSCRIPT.exec(said);
  if (subscript) return describeSubscript(sighting, subscript.slice(1));
  if (EMPTY.test(said)) return describeEmpty(sighting);
  const key = COMPLAINTS.find(([pattern]) => pattern.test(said))?.[1];
  return key ? { key } : null;
}
