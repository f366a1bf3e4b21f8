// What the rows of a two-dimensional array can be: the edges of a graph, and named columns.
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { CheckField, GroupFault, OptionalNumberField } from '@/app/_components/fields';
import { suitabilityOf } from '@/judge/contract/contradictions';
import type { Column, DeclaredParameter } from '@/judge/contract/spec';
import { baseOf, TRAITS, typeNamed } from '@/judge/contract/value-type';
import { type Editing, unusedName } from '../draft';
import { ColumnList } from './column-list';
import type { Surroundings } from './names';
import { ExtentFields, FlagField, NESTED, ROW } from './size-fields';

const GRAPH_FLAGS = ['directed', 'simple', 'connected', 'acyclic'] as const;
const FIRST_NODES = 10;
const MOST_COLUMNS = 16;

export interface ParameterProps {
  value: DeclaredParameter;
  /** Takes only the keys that change. */
  change: (part: Partial<DeclaredParameter>) => void;
  path: string;
  around: Surroundings;
}

function GraphFields({
  value: graph,
  onChange,
  path,
  names,
}: Editing<NonNullable<DeclaredParameter['graph']>> & {
  path: string;
  names: string[];
}): ReactNode {
  const t = useTranslations('admin.spec.graph');
  return (
    <div className={NESTED}>
      <ExtentFields
        label={t('nodes')}
        path={`${path}.nodes`}
        ways={['(number)']}
        names={names}
        value={graph.nodes}
        onChange={(nodes) => onChange({ ...graph, nodes })}
      />
      <div className={ROW}>
        <OptionalNumberField
          label={t('from')}
          path={`${path}.from`}
          className="max-sm:col-span-2"
          value={graph.from ?? 0}
          onChange={(from) => onChange({ ...graph, from })}
        />
      </div>
      <div className="grid gap-x-3 sm:grid-cols-2">
        {GRAPH_FLAGS.map((flag) => (
          <FlagField
            key={flag}
            label={t(flag)}
            value={graph[flag]}
            onChange={(isOn) => onChange({ ...graph, [flag]: isOn })}
          />
        ))}
      </div>
      <GroupFault path={path} />
    </div>
  );
}

/** `nodeNames` also has the later parameters, since a graph's nodes may be counted by one. */
export function RowFields({
  value,
  change,
  path,
  around,
  nodeNames,
}: ParameterProps & { nodeNames: string[] }): ReactNode {
  const t = useTranslations('admin.spec');
  const { size, graph, columns } = value;
  const kind = baseOf(typeNamed(value.type));
  if (!suitabilityOf(value).columns) return null;
  const width = typeof size[1] === 'number' && size[1] >= 2 ? Math.min(size[1], MOST_COLUMNS) : 2;
  const setColumns = (next: Column[]) => change({ columns: next, size: [size[0], next.length] });

  function toggleGraph(isOn: boolean): void {
    const nodes = nodeNames.at(0) ?? FIRST_NODES;
    change(isOn ? { graph: { nodes }, size: [size[0], width] } : { graph: undefined });
  }

  function toggleColumns(isOn: boolean): void {
    if (!isOn) return change({ columns: undefined });
    const names: string[] = [];
    while (names.length < width) names.push(unusedName('value', [...around.taken, ...names]));
    setColumns(names.map((name) => ({ name })));
  }

  return (
    <>
      {(TRAITS[kind].isInteger || columns || graph) && (
        <CheckField label={t('graph.isOn')} value={!!graph} onChange={toggleGraph} />
      )}
      {graph && (
        <GraphFields
          path={`${path}.graph`}
          names={nodeNames}
          value={graph}
          onChange={(next) => change({ graph: next })}
        />
      )}
      <CheckField label={t('hasColumns')} value={!!columns} onChange={toggleColumns} />
      {columns && (
        <ColumnList
          path={`${path}.columns`}
          usualKind={kind}
          around={around}
          value={columns}
          onChange={setColumns}
        />
      )}
    </>
  );
}
