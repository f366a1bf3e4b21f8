import { Plus } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button } from '@/app/_components/button';
import { GroupFault } from '@/app/_components/fields';
import type { DeclaredParameter } from '@/judge/contract/spec';
import { FREE_SIZE, unusedName } from '../draft';
import { ItemActions } from './item-actions';
import { intNamesIn, namesOf, type Renaming, type Surroundings } from './names';
import { ParameterFields } from './parameter-fields';

interface ParameterListProps {
  value: DeclaredParameter[];
  /** It is for the caller to let references follow a renaming, since some lie outside the list. */
  onChange: (value: DeclaredParameter[], renaming?: Renaming) => void;
  path: string;
  around: Surroundings;
  /** Beside the button that adds one. */
  children?: ReactNode;
}

/** Those of a function, a constructor, a method or a program's input. */
export function ParameterList({ path, around, children, ...list }: ParameterListProps): ReactNode {
  const t = useTranslations('admin.spec');
  const { value: parameters, onChange } = list;
  const taken = [...around.taken, ...parameters.flatMap(namesOf)];
  const namesWith = (declared: DeclaredParameter[]) => [
    ...new Set([...intNamesIn(declared), ...around.sizeNames]),
  ];

  function add(): void {
    onChange([
      ...parameters,
      { name: unusedName('n', taken), type: 'int', size: [], ...FREE_SIZE },
    ]);
  }

  function renderParameter(parameter: DeclaredParameter, index: number): ReactNode {
    const { name: from, size } = parameter;
    const earlier = parameters.slice(0, index);
    return (
      <ParameterFields
        key={index}
        path={`${path}.${index}`}
        around={{ ...around, taken, sizeNames: namesWith(earlier) }}
        nodeNames={namesWith(parameters)}
        canShareLine={around.onStdin && size.length === 0 && earlier.at(-1)?.size.length === 0}
        value={parameter}
        onChange={(next) =>
          onChange(
            parameters.with(index, next),
            next.name === from ? undefined : { from, to: next.name },
          )
        }
        actions={<ItemActions {...list} index={index} name={from} />}
      />
    );
  }

  return (
    <>
      {parameters.map(renderParameter)}
      <GroupFault path={path} />
      <div className="flex flex-wrap items-center gap-2">
        <Button icon={Plus} onClick={add}>
          {t('addParameter')}
        </Button>
        {children}
      </div>
    </>
  );
}
