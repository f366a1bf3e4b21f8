import { Flag } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { useApi } from '@/app/_client/api';
import { useAction } from '@/app/_client/use-action';
import { Button } from '@/app/_components/button';
import { Dialog } from '@/app/_components/dialog';
import { Notice } from '@/app/_components/feedback';
import { Field } from '@/app/_components/fields';
import { excerpt, SHOWN_CHARACTERS } from '@/judge/contract/excerpt';
import { MAX_REPORT_COMMENT } from '@/lib/base/limits';

interface Reported {
  slug: string;
  input: string;
}

function ReportDialog({
  slug,
  input,
  onSent,
  onClose,
}: Reported & Record<'onSent' | 'onClose', () => void>): ReactNode {
  const t = useTranslations('counterexample.report');
  const api = useApi();
  const { pending, error, perform } = useAction();
  const [comment, setComment] = useState('');

  async function send(): Promise<void> {
    const body = { input: excerpt(input, SHOWN_CHARACTERS - 1), comment };
    await api('POST /problems/{slug}/reports', { params: { slug }, body });
    onSent();
  }

  return (
    <Dialog title={t('title')} description={t('lead')} unsaved={comment !== ''} onClose={onClose}>
      <Field label={t('comment')}>
        {(control) => (
          <textarea
            {...control}
            rows={3}
            maxLength={MAX_REPORT_COMMENT}
            value={comment}
            onChange={({ target }) => setComment(target.value)}
          />
        )}
      </Field>
      {error && <Notice tone="bad">{error}</Notice>}
      <Button variant="primary" icon={Flag} disabled={pending} onClick={() => perform(send)}>
        {t('send')}
      </Button>
    </Dialog>
  );
}

/** Tells the problem's author that its statement rules a counterexample out. */
export function ReportButton(reported: Reported): ReactNode {
  const t = useTranslations('counterexample.report');
  const [isOpen, setIsOpen] = useState(false);
  const [sent, setSent] = useState<string | null>(null);
  if (sent === reported.input) return <Notice tone="good">{t('sent')}</Notice>;

  function finish(): void {
    setIsOpen(false);
    setSent(reported.input);
  }

  return (
    <div>
      <Button variant="quiet" icon={Flag} onClick={() => setIsOpen(true)}>
        {t('open')}
      </Button>
      {isOpen && <ReportDialog {...reported} onSent={finish} onClose={() => setIsOpen(false)} />}
    </div>
  );
}
