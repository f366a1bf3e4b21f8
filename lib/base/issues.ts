import type { z } from 'zod';
import { messageOfIssue } from '../i18n/issue-message';
import type { Locale } from '../i18n/locale';
import { MESSAGES } from '../i18n/messages';
import type { Remark } from '../i18n/remark';
import { translateRemark } from '../i18n/translate';
import { Refusal } from './refusal';

const FIELD_NAMES = MESSAGES.en.remarks.fieldName;

/** What a schema found, in our words. */
export function describeIssue(issue: z.core.$ZodIssue): Remark {
  return messageOfIssue(issue);
}

export function translateIssue(issue: z.core.$ZodIssue, locale: Locale): string {
  return translateRemark(describeIssue(issue), locale);
}

/** A field that a form leaves to the server is named as the form names it, and any other by its path. */
function describeField(path: PropertyKey[]): Remark | string {
  const [first = ''] = path;
  if (!Object.hasOwn(FIELD_NAMES, first)) return path.join('.') || 'body';
  return { key: `fieldName.${first as keyof typeof FIELD_NAMES}` };
}

/** Of a request that does not fit its schema. */
export function refusalOfIssue(issue: z.core.$ZodIssue): Refusal {
  const params = { field: describeField(issue.path), problem: describeIssue(issue) };
  return new Refusal(422, 'invalidField', { params });
}
