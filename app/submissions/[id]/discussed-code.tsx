import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { Notice } from '@/app/_components/feedback';
import { BrowserMessages } from '@/app/_server/browser-messages';
import type { Visit } from '@/app/_server/visit';
import { orWithheld } from '@/app/_server/withheld-page';
import { isRefusal } from '@/lib/base/refusal';
import { translateRefusal } from '@/lib/base/translate-refusal';
import { readDiscussion } from '@/lib/feedback/discussion';
import { CodeListing } from './code-listing';
import { CommentedCode } from './commented-code';

interface DiscussedCodeProps {
  visit: Visit;
  submissionId: number;
  source: string;
  mayReadAll: boolean;
}

/** The code, with its comments where it can have any for this reader. */
export async function DiscussedCode({
  visit: { services, person, locale },
  submissionId,
  source,
  mayReadAll,
}: DiscussedCodeProps): Promise<ReactNode> {
  const t = await getTranslations();
  const listing = { label: t('learners.submission.code'), source };
  if (!person || !mayReadAll) return <CodeListing {...listing} />;
  const discussion = await orWithheld(readDiscussion(services, `${submissionId}`, person));
  if (isRefusal(discussion)) {
    return (
      <>
        <CodeListing {...listing} />
        <Notice tone="info">
          {t('feedback.closed', { reason: translateRefusal(discussion, locale) })}
        </Notice>
      </>
    );
  }
  const isInClass = person.memberships.length > 0;
  if (!isInClass && !discussion.canStart && discussion.threads.length === 0)
    return <CodeListing {...listing} />;
  return (
    <BrowserMessages part="feedback">
      <CommentedCode {...{ ...listing, submissionId }} accountId={person.id} initial={discussion} />
    </BrowserMessages>
  );
}
