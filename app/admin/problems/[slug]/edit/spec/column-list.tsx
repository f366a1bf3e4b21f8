import { Plus } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button } from '@/app/_components/button';
import { GroupFault } from '@/app/_components/fields';
import type { Column, Constraints } from '@/judge/contract/spec';
import { type BaseKind, SCALAR_KINDS, type ScalarKind } from '@/judge/contract/value-type';
import { type Editing, unusedName } from '../draft';
import { ArrangementFields, CellFields, partsOf } from './constraint-fields';
import { ItemActions } from './item-actions';
import { NameField } from './name-field';
import { following, intNamesIn, type Surroundings } from './names';
import { constraintsFor } from './rule-changes';
import { NESTED, ROW } from './size-fields';
import { TypeField } from './type-field';

interface ColumnListProps extends Editing<Column[]> {
  path: string;
  /** Of a column that states none. */
  usualKind: BaseKind;
  around: Surroundings;
}

/** The values of one row, or those after a command's word. */
export function ColumnList({ path, usualKind, around, ...list }: ColumnListProps): ReactNode {
  const t = useTranslations('admin.spec');
  const { value: columns, onChange } = list;
  const taken = [...around.taken, ...columns.map(({ name }) => name)];

  function renderColumn(column: Column, index: number): ReactNode {
    const { name, type: kind = usualKind as ScalarKind } = column;
    const earlier = columns.slice(0, index).map((each) => ({ type: usualKind, ...each }));
    const replaced = (next: Column) => columns.with(index, next);
    const fields = {
      kind,
      path: `${path}.${index}`,
      sizeNames: [...around.sizeNames, ...intNamesIn(earlier)],
      value: column,
      change: (keys: Constraints) => onChange(replaced({ ...column, ...keys })),
    };
    const retype = (type: ScalarKind) =>
      onChange(
        replaced({ name, type, ...constraintsFor(column, type, Number(type === 'string')) }),
      );
    return (
      <div key={index} role="group" aria-label={t('column', { name })} className={NESTED}>
        <div className={ROW}>
          <NameField
            label={t('columnName')}
            path={`${fields.path}.name`}
            taken={taken}
            value={name}
            onChange={(to) =>
              onChange(following(replaced({ ...column, name: to }), { from: name, to }))
            }
          />
          {(around.onStdin || kind !== usualKind) && (
            <TypeField
              label={t('type')}
              path={`${fields.path}.type`}
              options={SCALAR_KINDS}
              value={kind}
              onChange={retype}
            />
          )}
          <ItemActions {...list} index={index} name={name} />
        </div>
        <CellFields {...fields} />
        <ArrangementFields {...fields} parts={partsOf({ kind })} />
      </div>
    );
  }

  return (
    <>
      {columns.map(renderColumn)}
      <GroupFault path={path} />
      <Button
        variant="quiet"
        icon={Plus}
        onClick={() => onChange([...columns, { name: unusedName('value', taken) }])}
      >
        {t('addColumn')}
      </Button>
    </>
  );
}
