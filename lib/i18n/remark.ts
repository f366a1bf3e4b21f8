import type { MessageKeys, NestedKeyOf } from 'use-intl/core';
import type { Note } from '@/judge/contract/note';
import type { Messages } from './messages';

type Remarks = Messages['remarks'];

/** Something that the site has to say beside a result, such as a warning. It is worded later. */
export interface Remark {
  key: MessageKeys<Remarks, NestedKeyOf<Remarks>>;
  params?: Record<string, string | number | Remark>;
  /** What the judge found. It fills the message's `{reason}`. */
  note?: Note;
  /** A program's own words, which follow on new lines. */
  log?: string;
}
