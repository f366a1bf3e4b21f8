import { Flag } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { ProblemHeading } from '@/lib/problems/problems';
import { Link } from '../_components/link';

/** Those that the list does not show just now, so that no report waits unseen on a later page. */
export function ReportedProblems({ problems }: { problems: ProblemHeading[] }): ReactNode {
  const t = useTranslations('problemList');
  if (problems.length === 0) return null;
  return (
    <section aria-label={t('reportedElsewhere')} className="card space-y-1 px-4 py-3 text-sm">
      <h2 className="flex items-center gap-1.5 font-semibold">
        <Flag className="size-4 text-accent" />
        {t('reportedElsewhere')}
      </h2>
      <ul className="flex flex-wrap gap-x-4 gap-y-1">
        {problems.map(({ slug, title }) => (
          <li key={slug} className="min-w-0">
            <Link
              href={`/admin/problems/${slug}/questions`}
              prefetch={false}
              className="link wrap-anywhere"
            >
              {title}
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
