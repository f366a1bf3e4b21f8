import { useTranslations } from 'next-intl';
import { useRef, useState } from 'react';
import { useProgressRequest } from '@/app/_client/use-progress-request';
import type {
  ClassListPreview,
  Enrolled,
  EnrolledMember,
  MemberListPreview,
  MemberListQuery,
} from '@/lib/schemas';

/** A list for the site creates accounts. One for a class also enrols them, and may name existing ones. */
export type Preview = ClassListPreview | MemberListPreview;
export type Previewed = Preview & { file: Blob };
export type Listed = Enrolled | EnrolledMember;

/** The choices that make the server read a list just as it is shown. */
export function choicesOf(preview: Preview): MemberListQuery {
  const { sheet, headings, columns } = preview;
  const details = 'details' in preview ? preview.details : undefined;
  return { sheet: sheet ?? undefined, headings: headings?.line ?? 0, columns, details };
}

/** The texts in which the two kinds of list differ. */
export function useListWords(classId?: number) {
  return useTranslations(classId === undefined ? 'admin.people.enrol' : 'admin.memberList');
}

export function useClassList(classId?: number) {
  const { step, call } = useProgressRequest();
  const [preview, setPreview] = useState<Previewed | null>(null);
  const latest = useRef(0);

  async function look(file: Blob, choices: MemberListQuery = {}): Promise<void> {
    const turn = ++latest.current;
    const input = { query: choices, bytes: file };
    const reply = await (classId === undefined
      ? call('POST /class-lists/preview', input)
      : call('POST /classes/{id}/list/preview', { ...input, params: { id: classId } }));
    if (turn === latest.current) setPreview({ ...reply, file });
  }

  async function create(list: Previewed): Promise<Listed[]> {
    const input = { query: choicesOf(list), bytes: list.file };
    const { items } = await (classId === undefined
      ? call('POST /people', input)
      : call('POST /classes/{id}/list', { ...input, params: { id: classId } }));
    return items;
  }

  return { preview, step, look, create, dropPreview: () => setPreview(null) };
}
