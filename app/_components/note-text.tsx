import type { ReactNode } from 'react';

/** A note of the judge's, with what it quotes between backticks set as code. */
export function NoteText({ children }: { children: string }): ReactNode {
  return children.split(/`([^`\n]+)`/).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <code key={index} className="rounded bg-ink/6 px-1 font-mono text-[13px]">
        {part}
      </code>
    ),
  );
}
