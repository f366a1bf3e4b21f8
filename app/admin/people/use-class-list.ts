import { useRef, useState } from 'react';
import { useProgressRequest } from '@/app/_client/use-progress-request';
import type { ClassListPreview, ClassListQuery, Enrolled } from '@/lib/schemas';

export interface Previewed extends ClassListPreview {
  file: Blob;
}

/** The choices that make the server read a list just as it is shown. */
export function choicesOf({ sheet, headings, columns }: ClassListPreview): ClassListQuery {
  return { sheet: sheet ?? undefined, headings: headings?.line ?? 0, columns };
}

export function useClassList() {
  const { step, call } = useProgressRequest();
  const [preview, setPreview] = useState<Previewed | null>(null);
  const latest = useRef(0);

  async function look(file: Blob, choices: ClassListQuery = {}): Promise<void> {
    const turn = ++latest.current;
    const reply = await call('POST /class-lists/preview', { query: choices, bytes: file });
    if (turn === latest.current) setPreview({ ...reply, file });
  }

  async function create(list: Previewed): Promise<Enrolled[]> {
    return (await call('POST /people', { query: choicesOf(list), bytes: list.file })).items;
  }

  return { preview, step, look, create, dropPreview: () => setPreview(null) };
}
