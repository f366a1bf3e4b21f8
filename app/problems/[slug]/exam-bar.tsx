import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button } from '@/app/_components/button';
import { Countdown, CountdownNotices } from '@/app/_components/exams/countdown';
import { useServerTime } from '@/app/_components/exams/server-clock';
import { Notice } from '@/app/_components/feedback';
import { Link } from '@/app/_components/link';
import { LostConnection } from '@/app/_components/lost-connection';
import type { OwnExam } from '@/lib/schemas';

interface ExamBarProps {
  /** Missing once it has been released. */
  exam: OwnExam | undefined;
  slug: string;
  drawnAt: string;
  isLost: boolean;
}

export function ExamBar({ exam, slug, drawnAt, isLost }: ExamBarProps): ReactNode {
  const t = useTranslations('exam');
  const now = useServerTime(drawnAt);
  if (!exam) {
    const reload = <Button onClick={() => location.reload()}>{t('reload')}</Button>;
    return (
      <div className="px-1.5 pt-1.5">
        <Notice tone="info" action={reload}>
          {t('gone')}
        </Notice>
      </div>
    );
  }
  return (
    <section aria-label={t('label')} className="shrink-0 space-y-1.5 px-1.5 pt-1.5">
      <div className="card flex items-center gap-3 px-3 text-sm">
        <Link
          href={`/sets/${exam.id}`}
          prefetch={false}
          className="link max-w-[25%] shrink-0 truncate font-semibold"
        >
          {exam.title}
        </Link>
        <nav aria-label={t('problems')} className="flex min-w-0 flex-1 gap-1 overflow-x-auto py-1">
          {exam.problems.map((problem, index) => (
            <Link
              key={problem.slug}
              href={`/problems/${problem.slug}`}
              prefetch={false}
              aria-current={problem.slug === slug ? 'page' : undefined}
              className="relative max-w-56 shrink-0 truncate rounded-lg px-2.5 py-1 font-medium text-muted -outline-offset-2 hover:bg-sunken aria-[current]:bg-sunken aria-[current]:text-ink"
            >
              {index + 1}
              <span className="max-md:sr-only">. {problem.title}</span>
            </Link>
          ))}
        </nav>
        <Countdown exam={exam} now={now} />
      </div>
      <CountdownNotices key={exam.id} exam={exam} now={now} />
      {isLost && <LostConnection />}
    </section>
  );
}
