'use client';

import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { useApi } from '@/app/_client/api';
import { useAction } from '@/app/_client/use-action';
import { Button } from '@/app/_components/button';
import { Notice } from '@/app/_components/feedback';
import { TextField } from '@/app/_components/fields';
import type { Classroom } from '@/lib/schemas';

export function NameForm({ classroom }: { classroom: Classroom }): ReactNode {
  const t = useTranslations('classes');
  const api = useApi();
  const router = useRouter();
  const { pending, error, perform } = useAction();
  const [name, setName] = useState(classroom.name);

  function send(event: SubmitEvent): void {
    event.preventDefault();
    perform(async () => {
      await api('PUT /classes/{id}/name', { params: { id: classroom.id }, body: { name } });
      router.refresh();
    });
  }

  const isChanged = !['', classroom.name].includes(name.trim());
  return (
    <form onSubmit={send} className="max-w-md space-y-3">
      <TextField label={t('name')} value={name} onChange={setName} />
      {error && <Notice tone="bad">{error}</Notice>}
      <Button type="submit" busy={pending} disabled={!isChanged}>
        {t('rename')}
      </Button>
    </form>
  );
}
