// Which of our sentences says what a schema found. Forms in the browser use it too.
import type { z } from 'zod';
import type { Messages } from './messages';

type Remarks = Messages['remarks'];
type Issue = z.core.$ZodIssue;

/** The key is under `remarks`. */
export interface IssueMessage {
  key: `issue.${keyof Remarks['issue']}` | `field.${keyof Remarks['field']}`;
  params?: Record<string, string | number>;
}

const MOST_NAMED = 10;

const WANTED_TYPES: Partial<Record<string, IssueMessage['key']>> = {
  int: 'issue.wholeNumber',
  number: 'issue.number',
  string: 'issue.text',
  boolean: 'issue.truth',
  array: 'issue.list',
  object: 'issue.record',
  record: 'issue.record',
};

function ofTooSmall({ origin, minimum, inclusive }: z.core.$ZodIssueTooSmall): IssueMessage {
  const params = { limit: Number(minimum) };
  if (origin === 'string') return { key: minimum > 1 ? 'issue.tooShort' : 'issue.missing', params };
  if (origin === 'array') return { key: 'issue.noItems', params };
  return { key: inclusive ? 'issue.atLeast' : 'issue.above', params };
}

function ofTooBig({ origin, maximum, inclusive }: z.core.$ZodIssueTooBig): IssueMessage {
  const params = { limit: Number(maximum) };
  if (origin === 'string') return { key: 'issue.tooLong', params };
  if (origin === 'array') return { key: 'issue.tooMany', params };
  return { key: inclusive ? 'issue.atMost' : 'issue.below', params };
}

/** A pattern cannot be put into words, so the field tells what it stands for. */
function ofPattern(path: PropertyKey[]): IssueMessage {
  const field = path.at(-1);
  if (field === 'shape') return { key: 'issue.word' };
  if (field === 'word' || field === 'sentinel')
    return { key: `issue.${field === 'word' ? 'command' : field}` };
  if (!path.includes('call') && !path.includes('parameters')) return { key: 'issue.characters' };
  return { key: field === 'min' || field === 'max' ? 'issue.bound' : 'issue.identifier' };
}

function ofChoices(choices: readonly unknown[]): IssueMessage {
  return { key: 'issue.oneOf', params: { choices: choices.map(String).join(', ') } };
}

/** Speaks of the alternative that has the value's type, where there is just one. */
function ofUnion(issue: z.core.$ZodIssueInvalidUnion): IssueMessage {
  if ('options' in issue && issue.options) return ofChoices(issue.options);
  const near = issue.errors
    .map(([first]) => first)
    .filter(({ code, path }) => code !== 'invalid_type' || path.length > 0);
  if (near.length !== 1) return { key: 'issue.form' };
  return messageOfIssue({ ...near[0], path: [...issue.path, ...near[0].path] });
}

/** A refinement names its own message in `params.key`. */
export function messageOfIssue(issue: Issue): IssueMessage {
  switch (issue.code) {
    case 'custom': {
      const key = issue.params?.key as keyof Remarks['field'] | undefined;
      return key ? { key: `field.${key}`, params: issue.params } : { key: 'issue.form' };
    }
    case 'too_small':
      return ofTooSmall(issue);
    case 'too_big':
      return ofTooBig(issue);
    case 'invalid_type':
      return { key: WANTED_TYPES[issue.expected] ?? 'issue.form' };
    case 'invalid_format':
      if (issue.format === 'regex') return ofPattern(issue.path);
      return { key: issue.format === 'datetime' ? 'issue.time' : 'issue.form' };
    case 'invalid_value':
      return ofChoices(issue.values);
    case 'invalid_union':
      return ofUnion(issue);
    case 'invalid_key':
      return issue.path.at(-2) === 'sizes'
        ? { key: 'issue.identifier' }
        : messageOfIssue({ ...issue.issues[0], path: issue.path });
    case 'unrecognized_keys': {
      const names = issue.keys.slice(0, MOST_NAMED).join(', ');
      return { key: 'issue.unknownFields', params: { count: issue.keys.length, names } };
    }
    case 'invalid_element':
    case 'not_multiple_of':
      return { key: 'issue.form' };
  }
}
