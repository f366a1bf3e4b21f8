// Picks the first of a run's reports that is surely a fault, and words it.
import type { Note } from '../../contract/note';
import type { Rules } from '../../contract/spec';
import type { Fault } from '../../languages/gcc/sanitizer/findings';
import type { Execution } from '../../sandbox/sandbox';
import { describeArithmetic, operationOf } from './arithmetic';
import { type Code, NAME } from './code';
import { describeContainer } from './containers';
import { usesValueOf } from './expressions';
import { steersLoop } from './loops';
import {
  describeAccess,
  describeIndex,
  describeNullPointer,
  describeUnset,
  describeUnterminated,
  type Sighting,
} from './memory';
import { quoting } from './wording';

/** What an `int` and a `long long` hold in a sanitized build before they are set. */
const UNSET_VALUES = [-0x01010102n, -0x0101010101010102n];
const UNSET_BYTE = 0xfe;
const NEAR_UNSET = 2n ** 20n;
const FILLS_AS_UNSET = /memset\s*\([^;]{0,200}(?:-\s*2|0xfe|254)\b/i;

export interface Circumstances {
  code: Code;
  call: Rules['call'];
  /** The ordinary build was stopped at a limit. */
  isUnending: boolean;
  /** The variables that the compiler thinks may be unset. */
  unsetNames: string[];
  /** The run's output has our filling in it. */
  showedUnset: boolean;
}

export function showsUnset({ stdout, report }: Execution): boolean {
  const signs = [UNSET_BYTE, ...UNSET_VALUES.map(String)];
  return signs.some((sign) => stdout.includes(sign) || report.includes(sign));
}

function isUnsetByte({ kind, bytes }: Fault): boolean {
  return kind === 'unset' && bytes === 1;
}

function functionName({ calls }: Fault): string | null {
  const name = /([^\s:(]+)(?:\(|$)/.exec(calls.at(0)?.name ?? '')?.[1] ?? '';
  return NAME.test(name) && name !== 'operator' ? name : null;
}

/** C allows it, so long as nobody uses the value. */
function describeNoReturn({ fault, code }: Sighting, call: Rules['call']): Note | null {
  const name = functionName(fault);
  const caller = fault.calls.at(1)?.line ?? null;
  const isUsed =
    fault.kind === 'missingReturn' ||
    (caller === null ? call.mode === 'function' : usesValueOf(code, caller, name ?? ''));
  return isUsed ? { key: 'fault.missingReturn', params: quoting(name) } : null;
}

/** Zero if a number in the fault is our filling itself. */
function distancesFromUnset({ values }: Fault): bigint[] {
  const numbers = values.filter((value) => /^-?\d+$/.test(value)).map(BigInt);
  return numbers.flatMap((number) =>
    UNSET_VALUES.map((unset) => (number < unset ? unset - number : number - unset)),
  );
}

/** Its numbers would be our filling's, and not the learner's. The warning then says it better. */
function mayComeFromUnset({ fault, line, code }: Sighting, unsetNames: string[]): boolean {
  if (distancesFromUnset(fault).some((distance) => distance < NEAR_UNSET)) return true;
  const words = code.spacedLine(line).split(' ');
  const isLarge = fault.values.some((value) => value.length > 6);
  return isLarge && unsetNames.some((name) => words.includes(name));
}

function describe(
  sighting: Sighting,
  [previous, next]: (Fault | undefined)[],
  { call, isUnending, showedUnset }: Circumstances,
): Note | null {
  const { fault, code } = sighting;
  switch (fault.kind) {
    case 'overflow': {
      const operation = operationOf(fault, code);
      const mayMatter = !isUnending || (operation && steersLoop(code, operation.span));
      return mayMatter ? describeArithmetic(fault, code) : null;
    }
    case 'conversion':
      return isUnending ? null : describeArithmetic(fault, code);
    case 'division':
    case 'shift':
    case 'length':
      return describeArithmetic(fault, code);
    case 'index':
      return describeIndex(sighting, next);
    case 'access':
      return describeAccess(sighting);
    case 'nullOperand':
      return null;
    case 'nullPointer':
      return describeNullPointer(sighting, previous);
    case 'unterminated':
      return describeUnterminated(sighting);
    case 'unset': {
      // One byte may really hold -2. It counts once it is printed, or its line fails for want of a 0.
      const runsOn = next?.kind !== 'unset' && next?.calls.at(0)?.line === sighting.line;
      const isSure = !isUnsetByte(fault) || runsOn || showedUnset;
      return isSure && !FILLS_AS_UNSET.test(code.source) ? describeUnset(sighting) : null;
    }
    case 'missingReturn':
    case 'returnedNothing':
      return describeNoReturn(sighting, call);
    case 'containerIndex':
    case 'abort':
      return describeContainer(sighting);
    case 'unsetPointer':
    case 'readOnly':
    case 'freedTwice':
    case 'notAllocated':
      return { key: `fault.${fault.kind}` };
  }
}

export function firstFault(faults: Fault[], circumstances: Circumstances): Note | null {
  const { code, unsetNames } = circumstances;
  for (const [index, fault] of faults.entries()) {
    const line = fault.place?.line ?? fault.calls.find((call) => call.line !== null)?.line;
    if (!line || code.onLine(line).length === 0) continue;
    const sighting = { fault, line, code };
    if (distancesFromUnset(fault).includes(0n) && !FILLS_AS_UNSET.test(code.source))
      return { key: 'fault.unset', params: { part: 'other', code: '' }, line };
    const followsUnset = fault.kind === 'overflow' && faults.slice(0, index).some(isUnsetByte);
    if (followsUnset || mayComeFromUnset(sighting, unsetNames)) return null;
    const note = describe(sighting, [faults[index - 1], faults[index + 1]], circumstances);
    if (note) return { ...note, line };
  }
  return null;
}
