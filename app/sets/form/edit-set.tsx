import type { ReactNode } from 'react';
import { getVisit } from '@/app/_server/visit';
import { EditSetButton } from './set-buttons';
import type { SetDialogProps } from './set-dialog';

/** The button that opens the set form. The browser needs the admins' messages for it. */
export async function EditSet(props: Omit<SetDialogProps, 'languages'>): Promise<ReactNode> {
  const { languages } = (await getVisit()).services;
  return <EditSetButton {...props} languages={languages.map(({ id, name }) => ({ id, name }))} />;
}
