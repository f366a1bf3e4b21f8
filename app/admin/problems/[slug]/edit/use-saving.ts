import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { ApiError, useApi } from '@/app/_client/api';
import { type Step, useLongTask } from '@/app/_client/use-long-task';
import { useTask } from '@/app/_client/use-task';
import { imagePath } from '@/app/_components/markdown-images';
import type { EditedProblem, EditPreview } from '@/lib/api/schemas';
import { type ProblemDraft, toDraft } from './draft';

/** What must be settled before a save goes on. */
export type Question =
  | { kind: 'consequences'; draft: ProblemDraft; preview: EditPreview; revision: number }
  | { kind: 'conflict'; theirs: EditedProblem };

export interface Saving {
  /** The problem as this page last knew it on the server. Null until it is created. */
  saved: EditedProblem | null;
  /** The draft as it was when it last matched the server. */
  clean: ProblemDraft;
  pending: boolean;
  step: Step | null;
  error: string | null;
  /** The slug that another problem turned out to have, and the refusal. */
  taken: { slug: string; detail: string } | null;
  question: Question | null;
  /** With a revision, it overwrites that one. */
  save: (draft: ProblemDraft, revision?: number) => void;
  /** Saves the draft that was previewed, not what has been typed since. */
  confirm: (asked: Extract<Question, { kind: 'consequences' }>) => void;
  /** Takes someone else's version as the starting point, and returns its draft. */
  adopt: (theirs: EditedProblem) => ProblemDraft;
  dismiss: () => void;
}

function toBlob(dataUrl: string): Blob {
  const bytes = atob(dataUrl.slice(dataUrl.indexOf(',') + 1));
  return new Blob([Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))]);
}

export function useSaving(stored: EditedProblem | null, first: ProblemDraft): Saving {
  const api = useApi();
  const router = useRouter();
  const { step, call } = useLongTask();
  const { pending, error, perform } = useTask();
  const [saved, setSaved] = useState(stored);
  const [clean, setClean] = useState(first);
  const [taken, setTaken] = useState<Saving['taken']>(null);
  const [question, setQuestion] = useState<Question | null>(null);
  const path = `/problems/${saved?.slug}/definition`;

  /** If an image is refused, the rest is saved already, and the next save starts from there. */
  async function saveImages(draft: ProblemDraft, problem: EditedProblem): Promise<void> {
    setSaved(problem);
    const { slug } = problem;
    for (const image of draft.images) {
      if (!image.unsaved || clean.images.includes(image)) continue;
      await call('PUT', imagePath(slug, image.name), toBlob(image.unsaved));
    }
    for (const { name } of clean.images) {
      const isIn = ({ images }: Pick<ProblemDraft, 'images'>) =>
        images.some((image) => image.name === name);
      if (isIn(problem) && !isIn(draft)) await api('DELETE', imagePath(slug, name));
    }
    setClean(draft);
    if (stored) router.refresh();
    else router.replace(`/admin/problems/${slug}/tests`);
  }

  function attempt(action: () => Promise<void>): void {
    setQuestion(null);
    perform(() =>
      action().catch(async (failure: unknown) => {
        if (!(failure instanceof ApiError && failure.code === 'editConflict')) throw failure;
        setQuestion({ kind: 'conflict', theirs: await api('GET', path) });
      }),
    );
  }

  async function create(draft: ProblemDraft): Promise<void> {
    const { images: _images, ...body } = draft;
    try {
      await saveImages(draft, await api('POST', '/problems', { body }));
    } catch (failure) {
      if (!(failure instanceof ApiError && failure.code === 'slugTaken')) throw failure;
      setTaken({ slug: draft.slug, detail: failure.message });
    }
  }

  async function write(
    draft: ProblemDraft,
    revision: number,
    replaceAnswers: boolean,
  ): Promise<void> {
    const body = { ...draft, images: undefined, revision, replaceAnswers };
    await saveImages(draft, await call('PUT', path, body));
  }

  async function edit(draft: ProblemDraft, revision: number): Promise<void> {
    const body = { ...draft, images: undefined, revision };
    const preview = await call<EditPreview>('POST', `${path}/preview`, body);
    if (preview.changedAnswers.length + preview.outdatedSubmissions === 0)
      await write(draft, revision, false);
    else setQuestion({ kind: 'consequences', draft, preview, revision });
  }

  return {
    ...{ saved, clean, pending, step, error, taken, question },
    save: (draft, revision) =>
      attempt(() => (saved ? edit(draft, revision ?? saved.revision) : create(draft))),
    confirm: ({ draft, preview, revision }) =>
      attempt(() => write(draft, revision, preview.changedAnswers.length > 0)),
    adopt(theirs) {
      const draft = toDraft(theirs);
      setSaved(theirs);
      setClean(draft);
      setQuestion(null);
      router.refresh();
      return draft;
    },
    dismiss: () => setQuestion(null),
  };
}
