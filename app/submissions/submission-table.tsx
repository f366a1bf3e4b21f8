'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Link } from '@/app/_components/link';
import { LocalTime } from '@/app/_components/local-time';
import { PersonLink } from '@/app/_components/person-link';
import { UsageText } from '@/app/problems/[slug]/results/usage';
import type { ListedSubmission } from '@/lib/schemas';
import type { Names } from './names';
import { SubmissionState } from './submission-state';

/** A client component, since the rows' data costs the server far less to send than their elements. */
export function SubmissionTable({
  path,
  submissions,
  names,
}: {
  /** Each submission's page is under this. */
  path: string;
  submissions: ListedSubmission[];
  names: Names;
}): ReactNode {
  const t = useTranslations('learners.submissions');
  return (
    <table className="data-table">
      <thead>
        <tr>
          <th>#</th>
          <th>{t('user')}</th>
          <th className="max-sm:hidden">{t('problem')}</th>
          <th className="max-md:hidden">{t('language')}</th>
          <th>{t('verdict')}</th>
          <th className="max-lg:hidden">{t('usage')}</th>
          <th className="max-md:hidden">{t('submitted')}</th>
        </tr>
      </thead>
      <tbody>
        {submissions.map((submission) => {
          const { id, username, problem, language, createdAt } = submission;
          return (
            <tr key={id}>
              <th scope="row">
                <Link href={`${path}/${id}`} prefetch={false} className="link tabular-nums">
                  #{id}
                </Link>
              </th>
              <td className="wrap-anywhere">
                <PersonLink name={username} />
                <span className="block text-xs text-muted sm:hidden">
                  {names.problem.get(problem)}
                </span>
              </td>
              <td className="wrap-anywhere max-sm:hidden">
                <Link href={`/problems/${problem}`} prefetch={false} className="hover:underline">
                  {names.problem.get(problem)}
                </Link>
              </td>
              <td className="max-md:hidden">{names.language.get(language) ?? language}</td>
              <td>
                <SubmissionState of={submission} />
              </td>
              <td className="text-muted max-lg:hidden">
                <UsageText {...submission} />
              </td>
              <td className="text-muted max-md:hidden">
                <LocalTime iso={createdAt} />
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
