import { Lightbulb } from 'lucide-react';
import { getFormatter, getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { EmptyState } from '@/app/_components/feedback';
import { titledForAdmins } from '@/app/_server/visit';
import { countMistakes } from '@/lib/quality/mistakes';
import { openPart, ProblemPage, type ProblemPageProps } from '../problem-page';

export const generateMetadata = titledForAdmins('problemNav.mistakes');

export default async function MistakesPage(props: ProblemPageProps): Promise<ReactNode> {
  const open = await openPart(props, 'mistakes');
  const t = await getTranslations('admin.people.mistakes');
  const format = await getFormatter();
  const report = await countMistakes(open.opened);
  const others = (['unmatched', 'unsearched'] as const)
    .map((kind) => ({ ...report[kind], name: t(`${kind}.name`), hint: t(`${kind}.hint`) }))
    .filter(({ submissions }) => submissions > 0);
  const rows = [...report.mistakes, ...others];
  return (
    <ProblemPage open={open}>
      <p className="max-w-3xl text-muted">{t('lead')}</p>
      <div className="card">
        {rows.length === 0 ? (
          <EmptyState icon={Lightbulb}>{t('empty')}</EmptyState>
        ) : (
          <table className="data-table">
            <thead>
              <tr>
                <th className="w-full">{t('mistake')}</th>
                <th className="text-right">{t('people')}</th>
                <th className="text-right">{t('submissions')}</th>
              </tr>
            </thead>
            <tbody>
              {rows.map(({ name, hint, people, submissions }, index) => (
                <tr key={index}>
                  <th scope="row" className="font-medium wrap-anywhere">
                    {name}
                    <span className="block font-normal text-muted">{hint}</span>
                  </th>
                  <td className="text-right tabular-nums">{format.number(people)}</td>
                  <td className="text-right tabular-nums">{format.number(submissions)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </div>
    </ProblemPage>
  );
}
