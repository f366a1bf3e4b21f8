import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Notice } from '@/app/_components/feedback';
import { Link } from '@/app/_components/link';
import { Section } from '@/app/_components/page';
import type { ChangedLine, Changes } from '@/lib/submissions/changes';

const LOOKS = {
  same: { Text: 'span', sign: '', row: '' },
  added: { Text: 'ins', sign: '+', row: 'bg-good/12' },
  removed: { Text: 'del', sign: '−', row: 'bg-bad/10' },
} as const;

function Line({ kind, number, text }: ChangedLine): ReactNode {
  const t = useTranslations('learners.submission.kinds');
  const { Text, sign, row } = LOOKS[kind];
  return (
    <div className={clsx('relative flex pr-4', row)}>
      <span className="w-11 shrink-0 text-right text-muted select-none">{number}</span>
      <span aria-hidden className="w-6 shrink-0 text-center select-none">
        {sign}
      </span>
      {kind !== 'same' && <span className="sr-only select-none">{t(kind)}</span>}
      <Text className="min-w-0 wrap-anywhere whitespace-pre-wrap no-underline">{text}</Text>
    </div>
  );
}

export function ChangeList({ previousId, hunks }: Changes): ReactNode {
  const t = useTranslations('learners.submission');
  const lead = t.rich('since', {
    id: `${previousId}`,
    link: (text) => (
      <Link href={`/submissions/${previousId}`} className="link">
        {text}
      </Link>
    ),
  });
  return (
    <Section title={t('changes')} lead={lead}>
      {hunks?.length ? (
        <div className="card divide-y divide-dashed overflow-hidden font-mono text-[13px] leading-5">
          {hunks.map((lines, hunk) => (
            <div key={hunk} className="py-2">
              {lines.map((line, index) => (
                <Line key={index} {...line} />
              ))}
            </div>
          ))}
        </div>
      ) : (
        <Notice tone="info">{t(hunks ? 'unchanged' : 'rewritten')}</Notice>
      )}
    </Section>
  );
}
