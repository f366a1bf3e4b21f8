import { ListFilter } from 'lucide-react';
import Form from 'next/form';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { buttonClass } from '@/app/_components/button';
import { VERDICTS } from '@/judge/contract/verdict';
import { problemsSeenBy } from '@/lib/access/filters';
import { listHeadings } from '@/lib/problems/problems';
import type { SubmissionFilters } from '@/lib/schemas';
import type { Visit } from '../_server/visit';
import { readNames } from './names';
import { ProblemSelect } from './problem-select';

const PROBLEMS_LISTED = 100;

export async function FilterForm({
  path,
  filters,
  visit,
}: {
  path: string;
  filters: SubmissionFilters;
  /** Whose problems are offered. */
  visit: Visit;
}): Promise<ReactNode> {
  const t = await getTranslations('learners.submissions');
  const verdicts = await getTranslations('verdicts');
  const { db } = visit.services;
  const seen = problemsSeenBy(visit.person);
  const first = await listHeadings(db, seen, visit.locale, PROBLEMS_LISTED);
  const { problem: slug } = filters;
  const names = await readNames(visit, slug ? [slug] : []);
  const choices = { ...names, verdict: new Map(VERDICTS.map((id) => [id, verdicts(id)])) };
  return (
    <Form
      action={path}
      role="search"
      className="grid grid-cols-2 items-end gap-3 md:grid-cols-[repeat(4,1fr)_auto]"
    >
      <label className="space-y-1">
        <span className="caption block">{t('user')}</span>
        <input
          name="user"
          defaultValue={filters.user}
          maxLength={80}
          placeholder={t('any')}
          className="field h-8"
        />
      </label>
      <ProblemSelect
        first={first.map(({ slug, title }) => ({ slug, title }))}
        total={await db.problem.count({ where: seen })}
        initial={slug ? { slug, title: names.problem.get(slug) ?? slug } : undefined}
      />
      {(['language', 'verdict'] as const).map((field) => (
        <label key={field} className="space-y-1">
          <span className="caption block">{t(field)}</span>
          <select name={field} defaultValue={filters[field]} className="field h-8 py-0">
            <option value="">{t('any')}</option>
            {[...choices[field]].map(([value, name]) => (
              <option key={value} value={value}>
                {name}
              </option>
            ))}
          </select>
        </label>
      ))}
      <button className={`${buttonClass('plain')} max-md:col-span-2`}>
        <ListFilter className="size-4" />
        {t('filter')}
      </button>
    </Form>
  );
}
