import { FileUp } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, type SubmitEvent, useRef, useState } from 'react';
import { useLongTask } from '@/app/_client/use-long-task';
import { useTask } from '@/app/_client/use-task';
import { Button } from '@/app/_components/button';
import { Notice } from '@/app/_components/feedback';
import { ProgressBar } from '@/app/_components/progress-bar';
import type { Enrolled } from '@/lib/api/schemas';
import { decodeText } from '@/lib/files/decode-text';

export function RosterForm({
  onEnrolled,
}: {
  onEnrolled: (accounts: Enrolled[]) => void;
}): ReactNode {
  const t = useTranslations('admin.people.enrol');
  const { pending, error, perform } = useTask();
  const { step, call } = useLongTask();
  const [list, setList] = useState('');
  const picker = useRef<HTMLInputElement>(null);

  // A file opens in the box, where it can be looked over and a refused line mended.
  async function open(file: File): Promise<void> {
    const text = decodeText(new Uint8Array(await file.arrayBuffer()));
    if (text === null) throw new Error(t('notText', { name: file.name }));
    setList(text);
  }

  function send(event: SubmitEvent): void {
    event.preventDefault();
    perform(async () => {
      const { items } = await call<{ items: Enrolled[] }>('POST', '/people', new Blob([list]));
      onEnrolled(items);
    });
  }

  return (
    <form onSubmit={send} className="space-y-4">
      <label className="block space-y-1">
        <span className="caption block">{t('list')}</span>
        <textarea
          rows={9}
          wrap="off"
          spellCheck={false}
          readOnly={pending}
          placeholder={t('example')}
          className="field font-mono"
          value={list}
          onChange={(event) => setList(event.target.value)}
        />
      </label>
      <input
        ref={picker}
        hidden
        type="file"
        accept=".csv,.tsv,.txt"
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) perform(() => open(file).finally(() => (target.value = '')));
        }}
      />
      {step?.phase === 'working' && (
        <ProgressBar {...step} label={t('progress', { done: step.done, total: step.total })} />
      )}
      {error && (
        <Notice tone="bad">
          <span className="whitespace-pre-line">{error}</span>
        </Notice>
      )}
      <div className="flex flex-wrap justify-between gap-2">
        <Button icon={FileUp} disabled={pending} onClick={() => picker.current?.click()}>
          {t('openFile')}
        </Button>
        <Button type="submit" variant="primary" busy={pending} disabled={list.trim() === ''}>
          {t('create')}
        </Button>
      </div>
    </form>
  );
}
