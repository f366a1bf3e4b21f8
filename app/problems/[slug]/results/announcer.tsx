import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import type { Outcome } from '../use-judging';

/** Tells a screen reader of a verdict that arrives while the result's own pane is out of sight. */
export function Announcer({
  outcome,
  isSeen,
}: {
  outcome: Outcome | null;
  isSeen: boolean;
}): ReactNode {
  const t = useTranslations('verdicts');
  const [seen, setSeen] = useState(outcome);
  if (isSeen && seen !== outcome) setSeen(outcome);
  const unseen = seen === outcome ? null : outcome;
  const verdict =
    (unseen?.kind === 'submission' && unseen.submission.verdict) ||
    (unseen?.kind === 'run' && unseen.run.verdict);
  return (
    <p aria-live="polite" className="sr-only">
      {verdict && t(verdict)}
    </p>
  );
}
