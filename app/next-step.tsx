import { ArrowRight } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { ProblemSummary } from '@/lib/schemas';
import { buttonClass } from './_components/button';
import { Link } from './_components/link';

/** How far a person has come, and the way to the problem they left unfinished or to a new one. */
export function NextStep({ problems }: { problems: ProblemSummary[] }): ReactNode {
  const t = useTranslations();
  const solved = problems.filter(({ status }) => status === 'solved').length;
  const tried = problems.find(({ status }) => status === 'tried');
  const next = tried ?? problems.find(({ status }) => status === 'untried');
  const invitation = solved === 0 ? 'start' : 'next';
  if (problems.length === 0) return null;
  return (
    <div className="card flex flex-wrap items-center gap-x-8 gap-y-3 p-4">
      <div className="grow basis-56 space-y-2">
        <p className="text-sm font-medium">
          {t('problems.progress', { solved, total: problems.length })}
        </p>
        <div aria-hidden className="h-1.5 rounded-full bg-line">
          <div
            className="h-full rounded-full bg-accent"
            style={{ width: `${(100 * solved) / problems.length}%` }}
          />
        </div>
      </div>
      {next && (
        <Link href={`/problems/${next.slug}`} title={next.title} className={buttonClass('primary')}>
          {t(`welcome.${tried ? 'resume' : invitation}`)}
          <ArrowRight className="size-4" />
        </Link>
      )}
    </div>
  );
}
