import { useRef, useState } from 'react';
import { useLongTask } from '@/app/_client/use-long-task';
import type { ClassListPreview, ClassListQuery, Enrolled } from '@/lib/schemas';

export interface Previewed extends ClassListPreview {
  file: Blob;
}

function toQuery({ sheet, headings, columns }: ClassListQuery): string {
  const given = Object.entries({ sheet, headings, columns }).filter(
    ([, part]) => part !== undefined,
  );
  return `?${new URLSearchParams(given.map(([key, part]) => [key, String(part)]))}`;
}

/** The choices that make the server read a list just as it is shown. */
export function choicesOf({ sheet, headings, columns }: ClassListPreview): ClassListQuery {
  return { sheet: sheet ?? undefined, headings: headings?.line ?? 0, columns };
}

export function useClassList() {
  const { step, call } = useLongTask();
  const [preview, setPreview] = useState<Previewed | null>(null);
  const latest = useRef(0);

  async function look(file: Blob, choices: ClassListQuery = {}): Promise<void> {
    const turn = ++latest.current;
    const path = `/class-lists/preview${toQuery(choices)}`;
    const reply = await call<ClassListPreview>('POST', path, file);
    if (turn === latest.current) setPreview({ ...reply, file });
  }

  async function create(list: Previewed): Promise<Enrolled[]> {
    const path = `/people${toQuery(choicesOf(list))}`;
    return (await call<{ items: Enrolled[] }>('POST', path, list.file)).items;
  }

  return { preview, step, look, create, dropPreview: () => setPreview(null) };
}
