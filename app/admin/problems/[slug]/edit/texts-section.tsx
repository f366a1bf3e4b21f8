import { Languages, Trash2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { Button, IconButton } from '@/app/_components/button';
import { ByteSize } from '@/app/_components/byte-size';
import { Notice } from '@/app/_components/feedback';
import { TextField } from '@/app/_components/fields';
import { Section } from '@/app/_components/page';
import { splitClues } from '@/lib/base/clues';
import { LOCALES } from '@/lib/i18n/locale';
import {
  blankText,
  type DraftImage,
  type Editing,
  type ProblemDraft,
  type ProblemText,
} from './draft';
import { Fold } from './fold';
import { mentionsImage } from './image-mentions';
import { markdownOf } from './images';
import { MarkdownField } from './markdown-field';

/** An image that a text still shows cannot be removed, as learners would see it broken. */
function ImageList({
  value: images,
  onChange,
  texts,
}: Editing<DraftImage[]> & { texts: ProblemText[] }): ReactNode {
  const t = useTranslations('admin.texts');
  const [refused, setRefused] = useState<string | null>(null);

  function remove({ name }: DraftImage): void {
    const isShown = mentionsImage(texts, name);
    setRefused(isShown ? name : null);
    if (!isShown) onChange(images.filter((image) => image.name !== name));
  }

  return (
    <>
      {' '}
      <ul aria-label={t('images')} className="flex flex-wrap gap-2 empty:hidden">
        {images.map((image) => (
          <li key={image.name} className="card flex min-w-0 items-center gap-2 pl-3 text-xs">
            <code className="wrap-anywhere select-all">{markdownOf(image)}</code>
            <span className="whitespace-nowrap text-muted">
              <ByteSize bytes={image.bytes} />
            </span>
            <IconButton
              label={t('removeImage', { name: image.name })}
              icon={Trash2}
              onClick={() => remove(image)}
            />
          </li>
        ))}
      </ul>
      {refused !== null && mentionsImage(texts, refused) && (
        <Notice tone="bad">{t('imageInUse', { name: refused })}</Notice>
      )}
    </>
  );
}

interface TextsSectionProps {
  draft: ProblemDraft;
  /** Empty until the problem is created. */
  savedSlug: string;
  onChange: (part: Partial<ProblemDraft>) => void;
}

export function TextsSection({
  draft: { texts, images },
  savedSlug,
  onChange,
}: TextsSectionProps): ReactNode {
  const t = useTranslations('admin.texts');
  const onImages = (next: DraftImage[]) => onChange({ images: next });
  const missing = LOCALES.filter((locale) => !texts.some((text) => text.locale === locale));

  /** Shows where the text parts, which Markdown alone could take for a heading's underline. */
  function numbered(clues: string): string {
    return splitClues(clues)
      .map((clue, index) => `**${t('clueNumber', { number: index + 1 })}**\n\n${clue}`)
      .join('\n\n---\n\n');
  }

  function renderText(text: ProblemText, index: number): ReactNode {
    const language = t(`locales.${text.locale}`);
    const bind = (part: 'title' | 'statement' | 'clues' | 'editorial') => ({
      label: t(part),
      path: `texts.${index}.${part}`,
      value: text[part],
      onChange: (value: string) =>
        onChange({ texts: texts.with(index, { ...text, [part]: value }) }),
    });
    const shared = { slug: savedSlug, images, onImages };
    return (
      <section key={text.locale} aria-label={language} className="card space-y-3 p-4">
        <header className="flex h-6 items-center justify-between">
          <h3 className="font-semibold">{language}</h3>
          {texts.length > 1 && (
            <IconButton
              label={t('remove', { language })}
              icon={Trash2}
              onClick={() => onChange({ texts: texts.toSpliced(index, 1) })}
            />
          )}
        </header>
        <TextField {...bind('title')} />
        <MarkdownField {...bind('statement')} {...shared} />
        <Fold title={t('cluesFold')} startsOpen={false}>
          {() => <MarkdownField {...bind('clues')} {...shared} previewed={numbered(text.clues)} />}
        </Fold>
        <Fold title={t('editorialFold')} startsOpen={false}>
          {() => <MarkdownField {...bind('editorial')} {...shared} />}
        </Fold>
      </section>
    );
  }

  return (
    <Section title={t('heading')} lead={t('lead')}>
      {texts.map(renderText)}
      <ImageList value={images} onChange={onImages} texts={texts} />
      {missing.map((locale) => (
        <Button
          key={locale}
          icon={Languages}
          onClick={() => onChange({ texts: [...texts, blankText(locale)] })}
        >
          {t('add', { language: t(`locales.${locale}`) })}
        </Button>
      ))}
    </Section>
  );
}
