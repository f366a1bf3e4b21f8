import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { GroupFault } from '@/app/_components/fields';
import type { DeclaredParameter } from '@/judge/contract/spec';
import { baseOf, TRAITS, TYPE_NAMES, type TypeName, typeNamed } from '@/judge/contract/value-type';
import type { Editing } from '../draft';
import { Fold } from '../fold';
import { ArrangementFields, CellFields, partsOf } from './constraint-fields';
import { LayoutFields } from './layout-fields';
import { NameField } from './name-field';
import type { Surroundings } from './names';
import { RowFields } from './row-fields';
import { withType } from './rule-changes';
import { ExtentFields, FlagField, ROW } from './size-fields';
import { TypeField } from './type-field';

const STDIN_TYPES = TYPE_NAMES.filter((name) => !TRAITS[baseOf(typeNamed(name))].hasNodes);

/** Most parameters need none of these. */
const FOLDED_KEYS = [
  ...(['order', 'distinct', 'each', 'graph', 'columns', 'commands'] as const),
  ...(['linePerItem', 'wholeLine', 'rowLengths', 'toEnd', 'sentinel'] as const),
];

interface ParameterFieldsProps extends Editing<DeclaredParameter> {
  path: string;
  around: Surroundings;
  /** What can count a graph's nodes. */
  nodeNames: string[];
  canShareLine: boolean;
  /** The buttons that move and remove it. */
  actions: ReactNode;
}

export function ParameterFields({
  value,
  onChange,
  path,
  around,
  nodeNames,
  canShareLine,
  actions,
}: ParameterFieldsProps): ReactNode {
  const t = useTranslations('admin.spec');
  // The arrow keys pass through other types on the way to one, which must cost no constraint.
  const [retyped, setRetyped] = useState<Record<'from' | 'to', DeclaredParameter>>();
  const { name, size, commands } = value;
  const type = typeNamed(value.type);
  const [kind, parts] = [baseOf(type), partsOf(type)];
  const change = (part: Partial<DeclaredParameter>) => onChange({ ...value, ...part });
  const fields = { value, change, path, around, kind, sizeNames: around.sizeNames };
  const count = FOLDED_KEYS.filter((key) => value[key] !== undefined).length;

  function retype(next: TypeName): void {
    const from = retyped?.to === value ? retyped.from : value;
    const to = next === from.type ? from : withType(from, next);
    setRetyped({ from, to });
    onChange(to);
  }

  return (
    <div
      role="group"
      aria-label={t('parameter', { name })}
      className="space-y-3 rounded-lg bg-sunken/60 p-3"
    >
      <div className={ROW}>
        <NameField
          label={t('name')}
          path={`${path}.name`}
          taken={around.taken}
          value={name}
          onChange={(next) => change({ name: next })}
        />
        <TypeField
          label={t('type')}
          path={`${path}.type`}
          options={around.onStdin ? STDIN_TYPES : TYPE_NAMES}
          value={value.type}
          onChange={retype}
        />
        {actions}
      </div>
      {size.map((extent, level) => (
        <ExtentFields
          key={level}
          label={t('count', {
            part: level > 0 && parts[level] === 'items' ? 'columns' : parts[level],
          })}
          path={`${path}.size.${level}`}
          names={around.sizeNames}
          value={extent}
          onChange={(next) => change({ size: size.with(level, next) })}
        />
      ))}
      <CellFields {...fields} onlySet={!!commands || (value.graph && size[1] === 2)} />
      {kind === 'tree' && (
        <FlagField
          label={t('searchTree')}
          path={`${path}.searchTree`}
          value={value.searchTree}
          onChange={(searchTree) => change({ searchTree })}
        />
      )}
      {(canShareLine || value.sameLine) && (
        <FlagField
          label={t('sameLine')}
          path={`${path}.sameLine`}
          value={value.sameLine}
          onChange={(sameLine) => change({ sameLine })}
        />
      )}
      {(parts.length > 0 || count > 0) && (
        <Fold title={t(around.onStdin ? 'moreOnStdin' : 'more', { count })} startsOpen={count > 0}>
          {() => (
            <>
              <RowFields {...fields} nodeNames={nodeNames} />
              <LayoutFields {...fields} />
              {(!commands || value.each) && <ArrangementFields {...fields} parts={parts} />}
            </>
          )}
        </Fold>
      )}
      <GroupFault path={path} />
    </div>
  );
}
