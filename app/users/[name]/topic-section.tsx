import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useTagName } from '@/app/_components/badges';
import { Link } from '@/app/_components/link';
import { Section } from '@/app/_components/page';
import { ProgressBar } from '@/app/_components/progress-bar';
import { LEAST_FOR_A_LEVEL } from '@/lib/profiles/topics';
import type { Profile, TopicStrength } from '@/lib/schemas';
import { DIFFICULTIES } from '@/lib/schemas/problem-choices';

const FEW_TOPICS = 9;
const GRID = 'grid gap-3 sm:grid-cols-2 lg:grid-cols-3';
const LEVEL_COLOURS = {
  strong: 'text-good',
  fair: 'text-accent',
  weak: 'text-warn',
  unknown: 'text-muted',
};

function Topic({ topic }: { topic: TopicStrength }): ReactNode {
  const { tag, solved, byDifficulty, afterEditorial, tried, total } = topic;
  const t = useTranslations('learners.topics');
  const nameOfDifficulty = useTranslations('difficulties');
  const nameOf = useTagName();
  const level = topic.level ?? 'unknown';
  const details = [
    ...DIFFICULTIES.map(
      (each) => byDifficulty[each] > 0 && `${nameOfDifficulty(each)} ${byDifficulty[each]}`,
    ),
    afterEditorial > 0 && t('afterEditorial', { count: afterEditorial }),
    tried > 0 && t('tried', { count: tried }),
  ];
  return (
    <li className="card min-w-0 space-y-1.5 px-4 py-3 text-sm">
      <div className="flex justify-between gap-3">
        <Link
          href={{ pathname: '/', query: { tag } }}
          prefetch={false}
          className="font-semibold wrap-anywhere hover:underline"
        >
          {nameOf(tag)}
        </Link>
        {total !== null && (
          <span className={clsx('font-medium whitespace-nowrap', LEVEL_COLOURS[level])}>
            {t(`levels.${level}`)}
          </span>
        )}
      </div>
      {total === null ? (
        <p className="text-muted">{t('solved', { solved })}</p>
      ) : (
        <ProgressBar label={t('solvedOf', { solved, total })} done={solved} total={total} />
      )}
      <p className="text-xs text-muted">{details.filter(Boolean).join(' · ')}</p>
    </li>
  );
}

export function TopicSection({ topics, areTopicsHidden }: Profile): ReactNode {
  const t = useTranslations('learners.topics');
  const cards = topics.map((topic) => <Topic key={topic.tag} topic={topic} />);
  const lead = topics.length > 0 ? t('lead', { least: LEAST_FOR_A_LEVEL }) : t('none');
  return (
    <Section title={t('title')} lead={areTopicsHidden ? t('hidden') : lead}>
      {cards.length > 0 && <ul className={GRID}>{cards.slice(0, FEW_TOPICS)}</ul>}
      {cards.length > FEW_TOPICS && (
        <details>
          <summary className="link w-fit cursor-pointer text-sm">
            {t('more', { count: cards.length - FEW_TOPICS })}
          </summary>
          <ul className={clsx(GRID, 'mt-3')}>{cards.slice(FEW_TOPICS)}</ul>
        </details>
      )}
    </Section>
  );
}
