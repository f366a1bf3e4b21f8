'use client';

import { MessageSquarePlus } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { createContext, type ReactNode, use, useState } from 'react';
import { useApi } from '@/app/_client/api';
import { Button } from '@/app/_components/button';
import { Composer } from '@/app/_components/comments/composer';
import { Dialog } from '@/app/_components/dialog';
import { Notice } from '@/app/_components/feedback';
import type { FailureGroup } from '@/lib/schemas';

interface Recipients {
  /** It names the problem and the group. */
  key: string;
  people: FailureGroup['people'];
}

const OpenDialog = createContext<(recipients: Recipients) => void>(() => {});

interface GroupCommentsProps {
  setId: number;
  accountId: string;
  children: ReactNode;
}

/** The dialog keeps the people that it opened with, while the groups behind it change or go. */
export function GroupComments({ setId, accountId, children }: GroupCommentsProps): ReactNode {
  const t = useTranslations('feedback.failures');
  const api = useApi();
  const router = useRouter();
  const [recipients, setRecipients] = useState<(Recipients & { isSent?: true }) | null>(null);
  const close = () => setRecipients(null);
  const count = recipients?.people.length ?? 0;

  async function send(text: string, options: { headers: Record<string, string> }): Promise<void> {
    const submissions = recipients?.people.map(({ submissionId }) => submissionId) ?? [];
    const params = { id: setId };
    await api(
      'POST /sets/{id}/failures/comments',
      { params, body: { text, submissions } },
      options,
    );
    setRecipients((open) => (open && open === recipients ? { ...open, isSent: true } : open));
    router.refresh();
  }

  return (
    <OpenDialog value={setRecipients}>
      {children}
      {recipients && (
        // What is typed stays in the browser, so closing loses nothing.
        <Dialog
          title={t('comment', { count })}
          description={t('commentLead')}
          unsaved={false}
          onClose={close}
        >
          <p className="text-sm wrap-anywhere">
            {recipients.people.map(({ username }) => username).join(', ')}
          </p>
          {recipients.isSent ? (
            <Notice tone="good">{t('sent', { count })}</Notice>
          ) : (
            <Composer
              draftKey={`${accountId}.group.${setId}.${recipients.key}`}
              label={t('commentLabel')}
              action={t('send', { count })}
              onSend={send}
            />
          )}
        </Dialog>
      )}
    </OpenDialog>
  );
}

export function GroupCommentButton({ to }: { to: Recipients }): ReactNode {
  const t = useTranslations('feedback.failures');
  const open = use(OpenDialog);
  return (
    <Button icon={MessageSquarePlus} onClick={() => open(to)}>
      {t('comment', { count: to.people.length })}
    </Button>
  );
}
