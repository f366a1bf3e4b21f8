import type { SourceMark } from '@/judge/contract/verdict';
import type { ExplanationView } from '@/lib/schemas';

interface PairedMarks {
  /** The notes, and then the marks that say something of their own. */
  sentences: { text: string; mark?: SourceMark }[];
  /** The first of those that only repeat the log. */
  logMark?: SourceMark;
}

/** Puts each mark with the text that says it. `worded` are the notes in the page's current language. */
export function pairMarks(
  { notes, noteKeys, log, marks }: Pick<ExplanationView, 'notes' | 'noteKeys' | 'log' | 'marks'>,
  worded: string[],
): PairedMarks {
  // The same words may be said of several lines.
  const ofNotes = notes.map((note, index) =>
    marks.find(
      ({ text, line }) =>
        text !== '' && note.includes(text) && line === (noteKeys.at(index)?.line ?? line),
    ),
  );
  const others = marks.filter((mark) => !ofNotes.includes(mark));
  const isInLog = ({ text }: SourceMark) =>
    text
      .replace(/…$/, '')
      .split('\n')
      .every((line) => log.includes(line.trim()));
  return {
    sentences: [
      ...worded.map((text, index) => ({ text, mark: ofNotes.at(index) })),
      ...others.filter((mark) => !isInLog(mark)).map((mark) => ({ text: mark.text, mark })),
    ],
    logMark: others.find(isInLog),
  };
}
