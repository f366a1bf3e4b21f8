import { Lightbulb } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useApi } from '@/app/_client/api';
import { useAction } from '@/app/_client/use-action';
import { useFetched } from '@/app/_client/use-fetched';
import { Button } from '@/app/_components/button';
import { EmptyState, Notice, Waiting } from '@/app/_components/feedback';
import { SignInLink } from '@/app/_components/header/account-menu';
import { MarkdownHtml } from '@/app/_components/markdown/markdown-html';
import type { Closure, ClueList } from '@/lib/schemas';
import { ClosedHelp } from './closed-help';

interface CluesProps {
  slug: string;
  /** Null if the problem has no editorial. */
  onEditorial: (() => void) | null;
}

function Clue({
  clue: { number, html },
  isNew,
}: {
  clue: ClueList['opened'][number];
  isNew: boolean;
}): ReactNode {
  const title = useTranslations('clues')('title', { number });
  const card = useRef<HTMLElement>(null);
  // The button that opened it has moved or gone, and a screen reader should read on from here.
  useEffect(() => {
    if (isNew) card.current?.focus();
  }, [isNew]);
  return (
    <section
      ref={card}
      tabIndex={-1}
      aria-label={title}
      className="card space-y-1 p-4 outline-none"
    >
      <h2 className="flex items-center gap-1.5 text-sm font-semibold text-accent">
        <Lightbulb className="size-4" />
        {title}
      </h2>
      <MarkdownHtml html={html} />
    </section>
  );
}

function Clues({ slug, onEditorial }: CluesProps): ReactNode {
  const t = useTranslations();
  const api = useApi();
  const { pending, error, perform } = useAction();
  const [attempt, setAttempt] = useState(0);
  const fetched = useFetched(
    'GET /problems/{slug}/clues',
    { params: { slug } },
    { revision: attempt },
  );
  // An opening's reply stands until the list is fetched again, as it is in another language.
  const [latest, setLatest] = useState<{ list: ClueList; number: number; after?: ClueList }>();
  const opening = latest?.after === fetched.reply ? latest : undefined;
  const list = opening?.list ?? fetched.reply;

  if (!list) {
    if (!fetched.error) return <Waiting>{t('common.loading')}</Waiting>;
    const retry = <Button onClick={() => setAttempt(attempt + 1)}>{t('common.retry')}</Button>;
    return (
      <Notice tone="bad" action={retry}>
        {fetched.error}
      </Notice>
    );
  }
  const { opened, total } = list;
  const number = opened.length + 1;
  const open = () =>
    perform(async () => {
      const reply = await api('PUT /problems/{slug}/clues/{number}', { params: { slug, number } });
      setLatest({ list: reply, number, after: fetched.reply });
    });
  return (
    <>
      <p className="text-sm text-muted">{t('clues.lead')}</p>
      {opened.map((clue) => (
        <Clue key={clue.number} clue={clue} isNew={clue.number === opening?.number} />
      ))}
      {number <= total ? (
        <Button icon={Lightbulb} busy={pending} onClick={open}>
          {t('clues.open', { number, total })}
        </Button>
      ) : (
        <div className="flex flex-wrap items-center gap-3 text-sm text-muted">
          {t('clues.last')}
          {onEditorial && <Button onClick={onEditorial}>{t('clues.toEditorial')}</Button>}
        </div>
      )}
      {error && <Notice tone="bad">{error}</Notice>}
    </>
  );
}

export function CluesTab({
  signedIn,
  closure,
  ...props
}: CluesProps & { signedIn: boolean; closure?: Closure }): ReactNode {
  const t = useTranslations('clues');
  if (closure) {
    return (
      <EmptyState icon={Lightbulb}>
        <p className="max-w-sm">
          <ClosedHelp what="hints" closure={closure} />
        </p>
      </EmptyState>
    );
  }
  if (!signedIn) {
    return (
      <EmptyState icon={Lightbulb}>
        <p className="max-w-sm">{t('signedOut')}</p>
        <SignInLink />
      </EmptyState>
    );
  }
  return (
    <div className="mx-auto max-w-3xl space-y-4 p-5 sm:p-6">
      <Clues {...props} />
    </div>
  );
}
