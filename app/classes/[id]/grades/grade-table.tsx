'use client';

import './grade-table.css';
import { UserSearch } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { EmptyState } from '@/app/_components/feedback';
import { BoardFoot } from '@/app/leaderboard/rows';
import type { Grade, Gradebook, GradeColumn, GradeRow, PeopleQuery } from '@/lib/schemas';
import { hasScore, MarkIcon, marksOf, useMarkName } from './marks';
import { openGrade } from './opened-grade';

function SetHeading({ set: { id, title, maxScore, weight } }: { set: GradeColumn }): ReactNode {
  const t = useTranslations('classes.grades');
  return (
    <th scope="col">
      <a
        href={`/sets/${id}/manage`}
        title={title}
        className="line-clamp-2 min-h-6 font-semibold wrap-anywhere hover:underline"
      >
        {title}
      </a>
      <span className="block whitespace-nowrap text-muted">{t('outOf', { maxScore })}</span>
      <span className="block whitespace-nowrap text-muted">{t('weight', { weight })}</span>
    </th>
  );
}

function LearnerRow({ row }: { row: GradeRow }): ReactNode {
  const t = useTranslations('classes.grades');
  const nameOf = useMarkName();
  const { username, fullName, studentNumber, isSuspended, total, isTotalPending } = row;
  const details = new Set([studentNumber, fullName && username, isSuspended && t('suspended')]);
  const totalText = total === null ? t('noTotal') : `${total}%`;

  function drawCell(grade: Grade): ReactNode {
    const marks = marksOf(grade);
    const lead = hasScore(grade) ? [grade.score] : [];
    const stage = grade.stage === 'scheduled' ? [t('stages.scheduled')] : [];
    const words = [...lead, ...stage, ...marks.map(nameOf)].join(', ');
    const label = words === `${grade.score}` ? undefined : words;
    return (
      <td key={grade.id}>
        <button
          aria-label={label}
          title={label}
          onClick={() => openGrade({ username, setId: grade.id })}
        >
          {marks.map((mark) => (
            <MarkIcon key={mark} mark={mark} />
          ))}
          {hasScore(grade) ? grade.score : '–'}
          {marks.includes('pending') && '+?'}
        </button>
      </td>
    );
  }

  return (
    <tr>
      <th scope="row">
        <button onClick={() => openGrade({ username })}>
          <span className="block font-semibold">{fullName || username}</span>
          <span className="block text-xs font-normal text-muted">
            {[...details].filter(Boolean).join(' · ')}
          </span>
        </button>
      </th>
      <td className="font-semibold">
        <button
          aria-label={isTotalPending ? `${totalText}, ${nameOf('pending')}` : totalText}
          onClick={() => openGrade({ username })}
        >
          {isTotalPending && <MarkIcon mark="pending" />}
          {total === null ? '–' : totalText}
        </button>
      </td>
      {row.sets.map(drawCell)}
    </tr>
  );
}

interface GradeTableProps {
  path: string;
  query: PeopleQuery;
  book: Gradebook;
}

export function GradeTable({ path, query, book }: GradeTableProps): ReactNode {
  const t = useTranslations();
  const { items, sets, learners, next } = book;
  return (
    <div className="card isolate">
      {items.length === 0 ? (
        <EmptyState icon={UserSearch}>
          {t(learners > 0 ? 'boards.nobody' : 'classes.grades.noLearners')}
        </EmptyState>
      ) : (
        <div
          role="region"
          aria-label={t('classes.grades.table')}
          tabIndex={0}
          className="isolate max-h-[75dvh] scroll-pt-24 scroll-pl-[clamp(7rem,20vw,12rem)] overflow-auto rounded-t-xl"
        >
          <table className="grade-table">
            <thead>
              <tr>
                <th scope="col">{t('classes.grades.learner')}</th>
                <th scope="col">{t('classes.grades.total')}</th>
                {sets.map((set) => (
                  <SetHeading key={set.id} set={set} />
                ))}
              </tr>
            </thead>
            <tbody>
              {items.map((row) => (
                <LearnerRow key={row.username} row={row} />
              ))}
            </tbody>
          </table>
        </div>
      )}
      <BoardFoot path={path} query={query} next={next}>
        {t('classes.grades.learners', { count: learners })}
      </BoardFoot>
    </div>
  );
}
