import { SquarePen } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { useFetched } from '@/app/_client/use-fetched';
import { Button } from '@/app/_components/button';
import { Notice, Waiting } from '@/app/_components/feedback';
import { MarkdownHtml } from '@/app/_components/markdown/markdown-html';
import type { LanguageId } from '@/judge/contract/language';
import type { Draft, EditorialView, ProblemDetail } from '@/lib/schemas';
import { CasePicker } from './results/case-picker';

export interface EditorialProps {
  problem: ProblemDetail;
  /** The editor's, whose solutions come first. */
  language: LanguageId;
  /** Null until there is an editor to open one in. */
  onEdit: ((code: Draft) => void) | null;
}

function Solutions({
  problem,
  language,
  onEdit,
  solutions,
}: EditorialProps & Pick<EditorialView, 'solutions'>): ReactNode {
  const t = useTranslations('editorial');
  const languages = problem.languages.filter(({ id }) =>
    solutions.some((each) => each.language === id),
  );
  const [selected, setSelected] = useState(
    Math.max(
      0,
      languages.findIndex(({ id }) => id === language),
    ),
  );
  const { id, available } = languages[selected];
  return (
    <section aria-label={t('solutions')} className="space-y-3">
      <h2 className="font-bold">{t('solutions')}</h2>
      <CasePicker
        icons={languages.map(() => null)}
        nameOf={(number) => languages[number - 1].name}
        selected={selected}
        onSelect={setSelected}
      />
      {solutions
        .filter((solution) => solution.language === id)
        .map(({ name, source }) => (
          <figure key={name} aria-label={name} className="card overflow-hidden">
            <figcaption className="flex items-center justify-between gap-2 border-b py-1 pr-1 pl-3">
              <span className="caption truncate font-mono">{name}</span>
              <Button
                variant="quiet"
                icon={SquarePen}
                title={t('editHint')}
                disabled={!onEdit || !available}
                onClick={() => onEdit?.({ language: id, source })}
              >
                {t('edit')}
              </Button>
            </figcaption>
            <pre
              tabIndex={0}
              className="overflow-x-auto bg-sunken p-3 font-mono text-[13px] leading-5 -outline-offset-2"
            >
              {source}
            </pre>
          </figure>
        ))}
    </section>
  );
}

export function Editorial(props: EditorialProps): ReactNode {
  const t = useTranslations('common');
  const { reply, error } = useFetched('GET /problems/{slug}/editorial', {
    params: { slug: props.problem.slug },
  });
  return (
    <article className="mx-auto max-w-3xl space-y-6 p-5 sm:p-6">
      {error && <Notice tone="bad">{error}</Notice>}
      {!reply && !error && <Waiting>{t('loading')}</Waiting>}
      {reply && (
        <>
          <MarkdownHtml html={reply.editorialHtml} />
          {reply.solutions.length > 0 && <Solutions {...props} solutions={reply.solutions} />}
        </>
      )}
    </article>
  );
}
