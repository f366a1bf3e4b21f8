// Code copied from a web page often has spaces that look ordinary, or are not seen at all.
import { editAsOne } from './edit-as-one';
import { monaco } from './monaco';

type Model = monaco.editor.ITextModel;

const MARK_OWNER = 'stray-spaces';
const ZERO_WIDTH = /[\u200b-\u200d\u2060\ufeff]/;
const ODD_SPACE = new RegExp(`(?! )\\p{Space_Separator}|${ZERO_WIDTH.source}`, 'gu');
/** The kinds of token in which any character may be meant. */
const FREE_TEXT = /^(comment|string|regexp)/;

export interface StraySpace {
  character: string;
  range: monaco.Range;
}

/** The non-breaking, wide and zero-width spaces outside comments and strings. */
export async function findStraySpaces(model: Model): Promise<StraySpace[]> {
  const language = model.getLanguageId();
  // Grammars load on demand, and this is the only call that waits for one.
  await monaco.editor.colorize('', language, {});
  if (model.isDisposed() || model.getValue().search(ODD_SPACE) < 0) return [];

  return monaco.editor.tokenize(model.getValue(), language).flatMap((tokens, lineIndex) => {
    const line = lineIndex + 1;
    return [...model.getLineContent(line).matchAll(ODD_SPACE)]
      .filter(({ index }) => {
        const token = tokens.findLast(({ offset }) => offset <= index);
        return !FREE_TEXT.test(token?.type ?? '');
      })
      .map(({ 0: character, index }) => ({
        character,
        range: new monaco.Range(line, index + 1, line, index + 2),
      }));
  });
}

export function markStraySpaces(
  model: Model,
  spaces: StraySpace[],
  describe: (code: string) => string,
): void {
  const markers = spaces.map(({ character, range }) => {
    const hex = character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
    // An underline of no width cannot be seen, so it takes in the neighbours.
    const margin = ZERO_WIDTH.test(character) ? 1 : 0;
    return {
      ...range,
      startColumn: Math.max(1, range.startColumn - margin),
      endColumn: range.endColumn + margin,
      severity: monaco.MarkerSeverity.Warning,
      message: describe(`U+${hex}`),
    };
  });
  monaco.editor.setModelMarkers(model, MARK_OWNER, markers);
}

export function fixStraySpaces(model: Model, spaces: StraySpace[]): void {
  const edits = spaces.map(({ character, range }) => ({
    range,
    text: ZERO_WIDTH.test(character) ? '' : ' ',
  }));
  editAsOne(model, edits);
}
