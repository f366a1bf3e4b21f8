import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { SelectField } from '@/app/_components/fields';
import { baseOf, depthOf, type TypeName, typeNamed } from '@/judge/contract/value-type';
import type { Editing } from '../draft';

/** What a method returns if it has no `returns`. */
export const NOTHING = 'void';

interface TypeFieldProps<Name> extends Editing<Name> {
  label: string;
  path: string;
  options: readonly Name[];
  className?: string;
}

export function TypeField<Name extends TypeName | typeof NOTHING>(
  props: TypeFieldProps<Name>,
): ReactNode {
  const t = useTranslations('admin.spec');
  function nameOf(name: TypeName | typeof NOTHING): string {
    if (name === NOTHING) return t('nothing');
    const type = typeNamed(name);
    return `${name} · ${t('typeName', { depth: depthOf(type), kind: t(`kinds.${baseOf(type)}`) })}`;
  }
  return <SelectField className="col-span-2" {...props} nameOf={nameOf} />;
}
