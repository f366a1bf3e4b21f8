import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { FAULT_FRAME } from '../../pictures/marks';
import type { Key } from '../reading/places';
import type { ShownEntries } from '../reading/shown-value';
import { CHANGED_FRAME } from './marks';

const BETWEEN = { set: '', map: ' → ', record: ': ' };

/** The members of a set, or the entries of a map or a record. */
export function Entries({
  kind,
  entries,
  length,
  traced,
}: ShownEntries & { traced?: Key[] }): ReactNode {
  const t = useTranslations('stepper');
  return (
    <ul className="flex flex-wrap items-center gap-1.5 p-1.5 font-mono text-[13px]">
      {entries.map(({ key, name, text, isChanged }, index) => (
        <li
          key={index}
          data-part={index}
          className={clsx(
            'max-w-full border border-muted/30 px-2 leading-6 wrap-anywhere whitespace-pre-wrap',
            kind === 'set' ? 'rounded-xl' : 'rounded',
            isChanged && CHANGED_FRAME,
            traced?.at(0) === key && FAULT_FRAME,
          )}
        >
          <span className="text-muted">{name + BETWEEN[kind]}</span>
          {text}
          {isChanged && <span className="sr-only"> {t('isChanged')}</span>}
        </li>
      ))}
      {length > entries.length && (
        <li className="font-sans text-xs text-muted">
          {t('more', { count: length - entries.length })}
        </li>
      )}
    </ul>
  );
}
