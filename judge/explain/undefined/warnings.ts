// The compiler's warnings that are nearly always faults, in our words. Their harmless forms are passed over.
import type { Note } from '../../contract/note';
import type { Warning } from '../../languages/gcc/sanitizer/findings';
import { typeName } from './arithmetic';
import { type Code, NAME } from './code';

const MOST_SHOWN = 3;
/** In tokens. */
const LONGEST_STATEMENT = 50;

const MISMATCH =
  /^format ‘(%.{1,20}?)’ expects argument of type ‘(.{1,60}?)’, but argument \d+ has type ‘(.{1,200}?)’(?: \{aka ‘(.{1,200})’\})?$/;

/** All that matters of a type to `scanf` and `printf`: signs, and `long` against `long long`, do not. */
function shapeOf(type: string): string {
  const base = /long double|double|float|char|short|long|int|bool/i.exec(type)?.[0] ?? 'other';
  return `${/</.test(type) ? 'other' : base.toLowerCase()}${type.replace(/[^*]/g, '')}`;
}

function describeFormat(text: string): Note | null {
  const lacking = /^format ‘(%.{1,20}?)’ expects a matching/.exec(text)?.[1];
  if (lacking) return { key: 'warning.missingArgument', params: { format: lacking } };
  const [, format, wanted, spelled, given = spelled] = MISMATCH.exec(text) ?? [];
  if (!format || wanted.includes('void')) return null;
  const [wantedShape, givenShape] = [shapeOf(wanted), shapeOf(given)];
  // A size is printed with `%d` all the time, and an unsigned number widens safely.
  const isSmallEnough =
    /^(?:int|long)$/.test(wantedShape) && /^(?:long )?unsigned int$/.test(given);
  if (wantedShape === givenShape || isSmallEnough) return null;
  const isScanned = wantedShape.endsWith('*') && !format.endsWith('s');
  if (isScanned && /^[^o*]+$|^(?:long|short|float|double|bool)$/.test(givenShape))
    return { key: 'warning.missingAddress', params: { format } };
  const params = { format, wanted: typeName(wanted), given: typeName(spelled).slice(0, 60) };
  return { key: 'warning.format', params };
}

function describeParentheses({ text, line }: Warning, code: Code): Note | null {
  const written = code.spacedLine(line);
  // `while (c = getchar())` and `if (rest = n % 2)` are meant.
  const assigns = /\bif \( [^=()]+ = [^\s()]+ (?:\)|&&|\|\|)/.test(written);
  if (text.includes('assignment used as truth')) return assigns ? { key: 'warning.assigns' } : null;
  if (text.includes('X<=Y<=Z')) return { key: 'warning.chainedComparison' };
  // `n & 1 == 1` and `n & 1 != 0` come out right by luck.
  const isLucky = /& 1 (?:== 1|!= 0)\b/.test(written);
  const operator = /around comparison in operand of ‘([&|^])’/.exec(text)?.[1];
  const mixesBits = /[&|^] \S+ [=!]= \d/.test(written) && !/[=!<>]=? \S+ [&|^] /.test(written);
  return operator && mixesBits && !isLucky
    ? { key: 'warning.precedence', params: { operator } }
    : null;
}

/**
 * GCC also doubts a variable that is set on a loop's first turn, or on every branch that can happen.
 * So this is the line of its first mention, if that reads it with no condition beside it.
 */
function lineOfFirstRead({ declared }: Warning, name: string, code: Code): number | null {
  const declaration = code.find(declared);
  const at = code.tokens.findIndex(({ text }, index) => index > declaration && text === name);
  if (declaration < 0 || at < 0) return null;
  const [statement] = code.spaced([at + 1, at + LONGEST_STATEMENT]).split(/ [;{]/);
  const isSet = statement.startsWith('= ') && !statement.split(' ').includes(name);
  const { line } = code.tokens[at];
  return isSet || /\|\||&&|\?/.test(code.spacedLine(line)) ? null : line;
}

function describe(warning: Warning, code: Code, showedUnset: boolean): Note | null {
  const { option, text } = warning;
  const name = /‘(.*?)’/.exec(text)?.[1] ?? '';
  const named = (key: Note['key']) => (NAME.test(name) ? { key, params: { code: name } } : null);
  const when = (applies: boolean, key: Note['key']) => (applies ? { key } : null);
  switch (option) {
    case 'uninitialized':
      return named('warning.unset');
    case 'maybe-uninitialized': {
      const line = lineOfFirstRead(warning, name, code) ?? (showedUnset ? warning.line : null);
      const note = named('warning.maybeUnset');
      return note && line ? { ...note, line } : null;
    }
    case 'format':
      return describeFormat(text);
    case 'parentheses':
      return describeParentheses(warning, code);
    case 'return-local-addr':
      return when(!text.includes('may return'), 'warning.returnsLocal');
    case 'address':
      return when(text.includes('comparison with string literal'), 'warning.comparesAddresses');
    case 'empty-body':
      return when(text.includes('‘if’'), 'warning.emptyIf');
    case 'unused-value':
      return when(code.textAt(code.find(warning)) === '==', 'warning.comparesOnly');
    case 'sequence-point':
      return named('warning.order');
    case 'sizeof-array-argument':
      return { key: 'warning.sizeofParameter' };
    case 'multichar':
      return { key: 'warning.manyCharacters' };
    case 'overflow':
      return when(
        /^integer overflow in|from ‘(?:double|long).* to ‘int’/.test(text),
        'warning.constant',
      );
    default:
      return null;
  }
}

/** Every variable that the compiler doubts, whether or not that is shown. */
export function unsetNamesIn(warnings: Warning[]): string[] {
  const unset = warnings.filter(({ option }) => option.endsWith('uninitialized'));
  return unset.flatMap(({ text }) => /‘(.*?)’/.exec(text)?.[1] ?? []);
}

/** Each is said once, at its first line. `showedUnset`: a run's output had an unset value in it. */
export function describeWarnings(warnings: Warning[], code: Code, showedUnset = false): Note[] {
  const notes = new Map<string, Note>();
  for (const warning of warnings.toSorted((one, other) => one.line - other.line)) {
    const note = describe(warning, code, showedUnset);
    const said = JSON.stringify([note?.key, note?.params]);
    if (note && !notes.has(said)) notes.set(said, { line: warning.line, ...note });
  }
  return [...notes.values()].slice(0, MOST_SHOWN);
}
