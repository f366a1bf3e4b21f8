import { useTranslations } from 'next-intl';
import { useApi } from '@/app/_client/api';
import { MAX_IMAGE_MB } from '@/lib/base/limits';
import { type DraftImage, unusedFileName } from './draft';

export const IMAGE_TYPES = ['image/png', 'image/jpeg', 'image/gif', 'image/webp', 'image/svg+xml'];

export function markdownOf({ name }: DraftImage): string {
  return /[\s()]/.test(name) ? `![](<${name}>)` : `![](${name})`;
}

/** One that needs no escaping in Markdown, and replaces no other image. */
function nameFor({ name }: File, others: DraftImage[]): string {
  const plain = name
    .normalize()
    .replace(/[^\p{L}\p{N}._-]+/gu, '-')
    .slice(-80)
    .toWellFormed();
  return unusedFileName(
    plain,
    others.map((other) => other.name),
  );
}

function readAsDataUrl(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error ?? new Error(file.name));
    reader.readAsDataURL(file);
  });
}

function canBeDrawn(address: string): Promise<boolean> {
  const image = new Image();
  image.src = address;
  return image.decode().then(
    () => true,
    () => false,
  );
}

/** Uploads files as images to go beside the present ones, or rejects with what is wrong with one. */
export function useImageReader(present: DraftImage[]): (files: File[]) => Promise<DraftImage[]> {
  const t = useTranslations('admin.texts');
  const api = useApi();
  return async (files) => {
    const added: DraftImage[] = [];
    for (const file of files) {
      const params = { name: file.name, limitMb: MAX_IMAGE_MB };
      if (file.size > MAX_IMAGE_MB * 1024 * 1024) throw new Error(t('imageTooLarge', params));
      const unsaved = await readAsDataUrl(file);
      if (!IMAGE_TYPES.includes(file.type) || !(await canBeDrawn(unsaved)))
        throw new Error(t('notAnImage', params));
      const name = nameFor(file, [...present, ...added]);
      const stored = await api('POST /images/{name}', { params: { name }, bytes: file });
      added.push({ ...stored, unsaved });
    }
    return added;
  };
}
