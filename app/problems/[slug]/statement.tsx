import Link from 'next/link';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Difficulty, Tags } from '@/app/_components/badges';
import { Markdown } from '@/app/_components/markdown';
import { TextBlock } from '@/app/_components/text-block';
import type { ProblemDetail } from '@/lib/api/schemas';

function LimitsTable({ languages }: Pick<ProblemDetail, 'languages'>): ReactNode {
  const t = useTranslations('statement');
  return (
    <table className="w-full text-left text-sm tabular-nums [&_:is(td,th)]:py-1.5">
      <thead className="caption">
        <tr className="*:font-medium">
          <th>{t('language')}</th>
          <th className="text-right">{t('cpuTime')}</th>
          <th className="text-right">{t('memory')}</th>
        </tr>
      </thead>
      <tbody>
        {languages
          .filter(({ available }) => available)
          .map(({ id, name, version, limits }) => (
            <tr key={id} className="border-t">
              <td>
                {name} <span className="text-xs text-muted">{version}</span>
              </td>
              <td className="text-right">{t('seconds', { seconds: limits.cpuMs / 1000 })}</td>
              <td className="text-right">{limits.memoryMb} MB</td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}

export function Statement({
  problem,
  isAdmin,
}: {
  problem: ProblemDetail;
  isAdmin: boolean;
}): ReactNode {
  const t = useTranslations('statement');
  const { slug, title, points, samples, origin } = problem;
  return (
    <article className="mx-auto max-w-3xl space-y-6 p-5 sm:p-6">
      <header className="space-y-2">
        <h1 className="text-2xl font-bold tracking-tight">{title}</h1>
        <div className="flex flex-wrap items-center gap-x-3 gap-y-1 text-sm text-muted">
          <Difficulty difficulty={problem.difficulty} />
          <span>{t('points', { points })}</span>
          <Tags tags={problem.tags} />
          {isAdmin && (
            <Link href={`/admin/problems/${slug}/tests`} className="link">
              {t('manageTests')}
            </Link>
          )}
        </div>
      </header>
      <Markdown>{problem.statement}</Markdown>
      {samples.map(({ input, expected }, index) => (
        <section key={input} className="space-y-2">
          <h2 className="font-bold">{t('sample', { number: index + 1 })}</h2>
          <div className="grid gap-2 sm:grid-cols-2">
            <TextBlock label={t('input')} text={input} />
            <TextBlock label={t('answer')} text={expected} />
          </div>
        </section>
      ))}
      <section className="space-y-1">
        <h2 className="font-bold">{t('limits')}</h2>
        <LimitsTable languages={problem.languages} />
      </section>
      {origin && <p className="text-xs text-muted">{t('origin', { origin })}</p>}
    </article>
  );
}
