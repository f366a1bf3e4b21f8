// Puts failures together by the most telling thing that they were seen to share.
import groupBy from 'lodash/groupBy.js';
import maxBy from 'lodash/maxBy.js';
import sortBy from 'lodash/sortBy.js';
import type { Verdict } from '@/judge/contract/verdict';
import type { ClassScope } from '../access/facts';
import type { FailureGroup } from '../schemas';
import type { FailingWork } from './failing-work';

export interface Finding {
  work: FailingWork;
  search: 'done' | 'searching' | 'none';
  mistake: string | null;
  /** `shown` is null if it is too large. */
  counterexample: { key: string; shown: { input: string; expected: string } | null } | null;
  /** The name of the first one, for a wrong answer or a crash that has no counterexample. */
  failedTest: string | null;
}

interface Cause {
  kind: FailureGroup['kind'];
  value: string;
}

function causeOf({ work, search, mistake, counterexample, failedTest }: Finding): Cause {
  if (search === 'searching') return { kind: 'searching', value: '' };
  if (mistake) return { kind: 'mistake', value: mistake };
  if (counterexample) return { kind: 'input', value: counterexample.key };
  if (failedTest) return { kind: 'test', value: failedTest };
  return { kind: 'verdict', value: work.current.verdict };
}

/** People with one mistake can have different counterexamples, so it says how many had this one. */
function exampleOf(findings: Finding[]): FailureGroup['example'] {
  const found = findings.flatMap(({ counterexample }) =>
    counterexample?.shown ? counterexample : [],
  );
  const commonest = maxBy(Object.values(groupBy(found, 'key')), 'length');
  return commonest?.[0].shown ? { ...commonest[0].shown, people: commonest.length } : null;
}

/** The largest comes first, and those who are still being searched come last. */
export function groupFindings(
  findings: Finding[],
  { classId }: ClassScope,
  hintOf: (mistake: string) => string | null,
): FailureGroup[] {
  const byName = sortBy(findings, ({ work }) => work.user.name.toLowerCase());
  const byCause = groupBy(byName, (finding) => Object.values(causeOf(finding)).join(':'));
  const groups = Object.entries(byCause).map(([key, members]): FailureGroup => {
    const { kind, value } = causeOf(members[0]);
    return {
      key,
      kind,
      name: kind === 'mistake' || kind === 'test' ? value : null,
      verdict: kind === 'verdict' ? (value as Verdict) : null,
      hint: kind === 'mistake' ? hintOf(value) : null,
      example: exampleOf(members),
      people: members.map(({ work }) => ({
        username: work.user.name,
        submissionId: work.id,
        verdict: work.current.verdict as Verdict,
        hadSolved: work.hadSolved,
        hasComment: work.threads.some((each) => each.classId === classId && !each.isHelpRequest),
      })),
    };
  });
  return sortBy(groups, [
    ({ kind }) => kind === 'searching',
    ({ people }) => -people.length,
    'key',
  ]);
}
