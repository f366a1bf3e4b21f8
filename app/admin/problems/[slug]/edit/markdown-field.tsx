import clsx from 'clsx';
import { ImagePlus } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ClipboardEvent, type ReactNode, useMemo, useState } from 'react';
import { flushSync } from 'react-dom';
import { acceptsFiles } from '@/app/_client/file-drop';
import { useAction } from '@/app/_client/use-action';
import { Notice } from '@/app/_components/feedback';
import { Field } from '@/app/_components/fields';
import { FileButton } from '@/app/_components/file-button';
import { MarkdownPreview } from '@/app/_components/markdown/markdown-preview';
import type { DraftImage, Editing } from './draft';
import { IMAGE_TYPES, markdownOf, useImageReader } from './images';

interface MarkdownFieldProps extends Editing<string> {
  label: string;
  path: string;
  /** Empty until the problem is created. */
  slug: string;
  images: DraftImage[];
  onImages: (images: DraftImage[]) => void;
  /** What the preview shows, if not the value itself. */
  previewed?: string;
}

/** Markdown beside its preview. An image that is chosen, pasted or dropped goes in at the caret. */
export function MarkdownField({
  label,
  path,
  slug,
  images,
  onImages,
  value,
  onChange,
  previewed = value,
}: MarkdownFieldProps): ReactNode {
  const t = useTranslations('admin.texts');
  const [field, attach] = useState<HTMLTextAreaElement | null>(null);
  const readImages = useImageReader(images);
  const { error, perform } = useAction();
  const unsavedImages = useMemo(
    () => new Map(images.flatMap(({ name, unsaved }) => (unsaved ? [[name, unsaved]] : []))),
    [images],
  );

  function insert(files: File[]): void {
    perform(async () => {
      const added = await readImages(files);
      if (!field) return;
      const before = field.value.slice(0, field.selectionStart) + added.map(markdownOf).join('\n');
      flushSync(() => {
        onImages([...images, ...added]);
        onChange(before + field.value.slice(field.selectionEnd));
      });
      field.focus();
      field.setSelectionRange(before.length, before.length);
    });
  }

  function paste(event: ClipboardEvent): void {
    const { files, types } = event.clipboardData;
    // Word processors add a picture of the text that was copied.
    const isText = types.includes('text/plain') && types.includes('text/html');
    if (files.length === 0 || isText) return;
    event.preventDefault();
    insert([...files]);
  }

  return (
    <div className="grid gap-4 md:grid-cols-2" {...acceptsFiles(insert)}>
      <div className="min-w-0 space-y-2">
        <Field label={label} path={path}>
          {(control) => (
            <textarea
              {...control}
              ref={attach}
              rows={14}
              value={value}
              onChange={(event) => onChange(event.target.value)}
              onPaste={paste}
              className={clsx(control.className, 'font-mono text-[13px] leading-5')}
            />
          )}
        </Field>
        <div className="flex items-start gap-3">
          <p className="flex-1 text-xs text-muted">{t('markdownHint')}</p>
          <FileButton icon={ImagePlus} accept={IMAGE_TYPES.join()} multiple onFiles={insert}>
            {t('addImage')}
          </FileButton>
        </div>
        {error && <Notice tone="bad">{error}</Notice>}
      </div>
      <figure aria-label={t('previewOf', { label })} className="flex min-w-0 flex-col gap-1">
        <figcaption className="caption">{t('preview')}</figcaption>
        <div
          tabIndex={0}
          className="min-h-16 grow overflow-auto rounded-lg border border-dashed px-4 py-2 max-md:max-h-96 md:h-0"
        >
          <MarkdownPreview slug={slug} unsavedImages={unsavedImages}>
            {previewed}
          </MarkdownPreview>
        </div>
      </figure>
    </div>
  );
}
