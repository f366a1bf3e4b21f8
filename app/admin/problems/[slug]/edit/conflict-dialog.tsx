import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button } from '@/app/_components/button';
import { Dialog } from '@/app/_components/dialog';
import { TextBlock } from '@/app/_components/text-block';
import type { ProblemDefinition, ProgramDefinition } from '@/lib/api/schemas';
import { problemDefinition } from '@/lib/api/schemas/studio';

interface ConflictDialogProps {
  mine: ProblemDefinition;
  theirs: ProblemDefinition;
  onOverwrite: () => void;
  onAdopt: () => void;
  onClose: () => void;
}

/** Each part of a definition as text, under the name that the form gives it. */
function useParts(definition: ProblemDefinition): Map<string, string> {
  const t = useTranslations('admin');
  const difficulties = useTranslations('difficulties');
  // The schema puts keys in one order, so that equal rules read the same.
  const { texts, rules, programs, ...details } =
    problemDefinition.safeParse(definition).data ?? definition;
  const parts = new Map<string, string>();
  for (const text of texts) {
    for (const part of ['title', 'statement', 'editorial'] as const) {
      parts.set(`${t(`texts.${part}`)} · ${t(`texts.locales.${text.locale}`)}`, text[part]);
    }
  }
  parts.set(t('details.points'), `${details.points}`);
  parts.set(t('details.difficulty'), difficulties(details.difficulty));
  parts.set(t('details.tags'), details.tags.join(', '));
  parts.set(t('details.origin'), details.origin ?? '');
  parts.set(t('details.cpuMs'), `${rules.limits.cpuMs}`);
  parts.set(t('details.memoryMb'), `${rules.limits.memoryMb}`);
  const { call, input, comparison } = rules;
  parts.set(
    t('spec.title'),
    [call, input.sizes, ...input.parameters].map((each) => JSON.stringify(each)).join('\n'),
  );
  parts.set(t('comparison.title'), JSON.stringify(comparison));
  for (const role of Object.keys(programs) as (keyof typeof programs)[]) {
    const ofRole: ProgramDefinition[] = [programs[role] ?? []].flat();
    for (const { name, files, ...settings } of ofRole) {
      const text = [JSON.stringify(settings), ...files.map((file) => file.text)].join('\n');
      parts.set(`${t(`programs.${role}.title`)} · ${name}`, text);
    }
  }
  return parts;
}

export function ConflictDialog({
  mine,
  theirs,
  onOverwrite,
  onAdopt,
  onClose,
}: ConflictDialogProps): ReactNode {
  const t = useTranslations('admin.conflict');
  const myParts = useParts(mine);
  const theirParts = useParts(theirs);
  const differing = [...new Set([...theirParts.keys(), ...myParts.keys()])].filter(
    (name) => myParts.get(name) !== theirParts.get(name),
  );
  return (
    <Dialog
      wide
      title={t('title')}
      description={t(differing.length > 0 ? 'lead' : 'same')}
      onClose={onClose}
    >
      <ul tabIndex={0} className="card max-h-[55dvh] divide-y overflow-auto empty:hidden">
        {differing.map((name) => (
          <li key={name} className="grid gap-x-4 gap-y-1 p-3 sm:grid-cols-2">
            <h3 className="text-sm font-semibold wrap-anywhere sm:col-span-2">{name}</h3>
            <TextBlock label={t('theirs')} text={theirParts.get(name) ?? ''} />
            <TextBlock label={t('mine')} text={myParts.get(name) ?? ''} />
          </li>
        ))}
      </ul>
      <div className="flex flex-wrap justify-end gap-2">
        <Button onClick={onClose}>{t('keepEditing')}</Button>
        <Button onClick={onAdopt}>{t('adopt')}</Button>
        <Button variant="danger" onClick={onOverwrite}>
          {t('overwrite')}
        </Button>
      </div>
    </Dialog>
  );
}
