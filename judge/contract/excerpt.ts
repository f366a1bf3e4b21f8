/** How much of an input, an answer or a program's prints a person is shown. */
export const SHOWN_CHARACTERS = 64 * 1024;

/** The start of a text, with an ellipsis where it was cut. */
export function excerpt(text: string, characters = SHOWN_CHARACTERS): string {
  return text.length <= characters ? text : `${text.slice(0, characters).toWellFormed()}…`;
}
