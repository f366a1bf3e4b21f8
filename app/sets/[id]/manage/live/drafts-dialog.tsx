import { FileCode } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useFetched } from '@/app/_client/use-fetched';
import { Dialog } from '@/app/_components/dialog';
import { EmptyState, Notice, Waiting } from '@/app/_components/feedback';
import { LocalTime } from '@/app/_components/local-time';
import { CodeListing } from '@/app/submissions/[id]/code-listing';

/** The longest page that the route gives. */
const MOST_DRAFTS = 200;

interface DraftsDialogProps {
  setId: number;
  username: string;
  languageNames: Record<string, string>;
  onClose: () => void;
}

export function DraftsDialog({
  setId,
  username,
  languageNames,
  onClose,
}: DraftsDialogProps): ReactNode {
  const t = useTranslations('admin.exam');
  const common = useTranslations('common');
  const { reply, error } = useFetched('GET /sets/{id}/drafts/{username}', {
    params: { id: setId, username },
    query: { limit: MOST_DRAFTS },
  });
  return (
    <Dialog
      wide
      title={t('draftsOf', { username })}
      description={t('draftsLead')}
      onClose={onClose}
    >
      {error && <Notice tone="bad">{error}</Notice>}
      {!reply && !error && <Waiting>{common('loading')}</Waiting>}
      {reply?.items.length === 0 && <EmptyState icon={FileCode}>{t('noDrafts')}</EmptyState>}
      {reply?.items.map(({ problem, title, language, source, savedAt, isLate }) => {
        const label = `${title} · ${languageNames[language]}`;
        return (
          <div key={`${problem} ${language} ${savedAt}`} className="space-y-1">
            <p className="flex flex-wrap items-baseline justify-between gap-x-3 text-sm">
              <span className="font-semibold wrap-anywhere">{label}</span>
              <span className={isLate ? 'font-medium text-bad' : 'text-muted'}>
                {t.rich(isLate ? 'savedLate' : 'saved', {
                  time: () => <LocalTime iso={savedAt} />,
                })}
              </span>
            </p>
            <CodeListing label={label} source={source} />
          </div>
        );
      })}
    </Dialog>
  );
}
