import { MessageSquare } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Chip } from '@/app/_components/badges';
import { Link } from '@/app/_components/link';
import { CasePicture } from '@/app/_components/pictures/case-picture';
import { TextBlock } from '@/app/_components/text-block';
import { Hint } from '@/app/_components/verdicts/hint';
import type { Rules } from '@/judge/contract/spec';
import type { FailureGroup } from '@/lib/schemas';
import { GroupCommentButton } from './group-comment';

/** An input of one line and at most so many characters is part of the heading. */
const LONGEST_QUOTED = 40;

function Heading({ group }: { group: FailureGroup }): ReactNode {
  const { kind, name, verdict, example, people } = group;
  const t = useTranslations();
  const count = people.length;
  const input = example?.input.trim() ?? '';
  if (kind === 'verdict')
    return t('feedback.failures.verdict', { count, verdict: t(`verdicts.${verdict ?? 'WA'}`) });
  if (kind !== 'input') return t(`feedback.failures.${kind}`, { count, name: name ?? '' });
  if (!example) return t('feedback.failures.largeInput', { count });
  if (input === '' || input.length > LONGEST_QUOTED || input.includes('\n'))
    return t('feedback.failures.input', { count });
  return t.rich('feedback.failures.quotedInput', {
    count,
    input,
    code: (text) => <code className="rounded bg-sunken px-1 font-mono font-normal">{text}</code>,
  });
}

interface GroupCardProps {
  slug: string;
  group: FailureGroup;
  /** Without them, the input is shown as text. */
  rules: Rules | null;
  canComment: boolean;
}

export function GroupCard({ slug, group, rules, canComment }: GroupCardProps): ReactNode {
  const t = useTranslations('feedback.failures');
  const { kind, hint, example, people } = group;
  return (
    <article className="card space-y-3 p-4">
      <header className="flex flex-wrap items-center justify-between gap-2">
        <h3 className="font-bold wrap-anywhere">
          <Heading group={group} />
        </h3>
        {canComment && kind !== 'searching' && (
          <GroupCommentButton to={{ key: `${slug}.${group.key}`, people }} />
        )}
      </header>
      {hint && <Hint>{hint}</Hint>}
      {kind === 'mistake' && example && (
        <p className="text-sm text-muted">
          {t('example', { count: example.people, total: people.length })}
        </p>
      )}
      {kind === 'test' && <p className="text-sm text-muted">{t('testLead')}</p>}
      {example &&
        (rules ? (
          <CasePicture
            rules={rules}
            input={example.input}
            answers={[{ label: t('expected'), text: example.expected }]}
          />
        ) : (
          <TextBlock label={t('inputLabel')} text={example.input} />
        ))}
      <ul aria-label={t('people')} className="flex flex-wrap gap-x-4 gap-y-1 text-sm">
        {people.map(({ username, submissionId, hadSolved, hasComment }) => (
          <li key={submissionId} className="flex flex-wrap items-center gap-1">
            <Link
              href={`/submissions/${submissionId}`}
              prefetch={false}
              className="link wrap-anywhere"
            >
              {username}
            </Link>
            {hasComment && (
              <MessageSquare
                role="img"
                aria-label={t('hasComment')}
                className="size-3.5 text-muted"
              />
            )}
            {hadSolved && <Chip>{t('hadSolved')}</Chip>}
          </li>
        ))}
      </ul>
    </article>
  );
}
