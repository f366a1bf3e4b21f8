import type { monaco } from './monaco';

/** Makes edits that one undo takes back, and nothing with them. */
export function editAsOne(
  model: monaco.editor.ITextModel,
  edits: monaco.editor.IIdentifiedSingleEditOperation[],
): void {
  model.pushStackElement();
  model.pushEditOperations(null, edits, () => null);
  model.pushStackElement();
}
