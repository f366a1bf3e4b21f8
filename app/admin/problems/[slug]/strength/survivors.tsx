import { Check, Plus } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactNode, useTransition } from 'react';
import { isRefused, useApi } from '@/app/_client/api';
import { useAction } from '@/app/_client/use-action';
import { Button } from '@/app/_components/button';
import { Notice } from '@/app/_components/feedback';
import { Section } from '@/app/_components/page';
import { TextBlock } from '@/app/_components/text-block';
import type { ProblemDetail, StrengthRow } from '@/lib/schemas';

function Suspect({ name, mutation }: StrengthRow): ReactNode {
  const t = useTranslations('admin.strength');
  if (!mutation) return <p className="font-medium">{name}</p>;
  return (
    <div className="min-w-0 space-y-1">
      <p className="caption">{t('mutantOnLine', { line: mutation.line })}</p>
      <p className="font-mono text-[13px] wrap-anywhere">
        <del className="block text-muted">{mutation.before}</del>
        <ins className="block no-underline">{mutation.after}</ins>
      </p>
    </div>
  );
}

export function Survivors({
  problem,
  rows,
}: {
  problem: ProblemDetail;
  rows: StrengthRow[];
}): ReactNode {
  const t = useTranslations('admin.strength');
  const api = useApi();
  const router = useRouter();
  const { pending, error, perform } = useAction();
  const [isRefreshing, startRefresh] = useTransition();
  const add = (id: number) =>
    perform(async () => {
      const params = { slug: problem.slug, id };
      await api('POST /problems/{slug}/suggestions/{id}', { params }).catch((failure: unknown) => {
        if (!isRefused(failure, 'duplicateTest')) throw failure;
      });
      startRefresh(() => router.refresh());
    });

  const breakable = rows.flatMap((row) => (row.suggestion ? { row, ...row.suggestion } : []));
  const others = rows.filter(({ suggestion }) => !suggestion);
  return (
    <>
      {breakable.length > 0 && (
        <Section title={t('breakable')} lead={t('breakableLead')}>
          {error && <Notice tone="bad">{error}</Notice>}
          <ul className="card divide-y">
            {breakable.map(({ row, id, input, isAdded }, index) => (
              <li key={index} className="grid items-center gap-3 p-4 md:grid-cols-[1fr_1fr_auto]">
                <Suspect {...row} />
                <TextBlock label={t('input')} text={input} />
                <Button
                  icon={isAdded ? Check : Plus}
                  disabled={pending || isRefreshing || isAdded}
                  onClick={() => add(id)}
                >
                  {t(isAdded ? 'added' : 'add')}
                </Button>
              </li>
            ))}
          </ul>
        </Section>
      )}
      {others.length > 0 && (
        <Section
          title={t('indistinguishable')}
          lead={t(problem.canSearch ? 'indistinguishableLead' : 'unsearchedLead')}
        >
          <ul className="card divide-y">
            {others.map((row, index) => (
              <li key={index} className="flex flex-wrap items-center justify-between gap-3 p-4">
                <Suspect {...row} />
                {row.triedInputs > 0 && (
                  <p className="text-sm text-muted">{t('tried', { count: row.triedInputs })}</p>
                )}
              </li>
            ))}
          </ul>
        </Section>
      )}
    </>
  );
}
