import '@/app/_components/stepper/stepper.css';
import type { LitLines, SteppedEditor } from '@/app/_components/stepper/stepping';
import type { Draft } from '@/lib/schemas';
import { monaco } from './monaco';

const CLASSES: Record<keyof LitLines, string> = {
  current: 'step-current',
  justRan: 'step-just-ran',
};

/** Lights the stepper's lines. It never touches the text or the cursor. */
export function asSteppedEditor(
  editor: monaco.editor.IStandaloneCodeEditor,
  onChange: SteppedEditor['onChange'],
): SteppedEditor {
  function shows({ language, source }: Draft): boolean {
    const model = editor.getModel();
    return (
      model?.getLanguageId() === language && model.getValue() === source.replace(/\r\n?/g, '\n')
    );
  }

  function light(code: Draft, lines: LitLines): () => void {
    if (!shows(code)) return () => {};
    const lights = editor.createDecorationsCollection(
      (['justRan', 'current'] as const).flatMap((name) => {
        const line = lines[name];
        const options = { isWholeLine: true, className: CLASSES[name] };
        return line === null ? [] : { range: new monaco.Range(line, 1, line, 1), options };
      }),
    );
    if (lines.current !== null)
      editor.revealLineInCenterIfOutsideViewport(lines.current, monaco.editor.ScrollType.Immediate);
    return () => lights.clear();
  }

  function onLineNumber(listener: (line: number, isBackwards: boolean) => void): () => void {
    const subscription = editor.onMouseUp(({ target, event }) => {
      if (target.type !== monaco.editor.MouseTargetType.GUTTER_LINE_NUMBERS) return;
      listener(target.position.lineNumber, event.shiftKey);
    });
    return () => subscription.dispose();
  }

  return { shows, onChange, light, onLineNumber };
}
