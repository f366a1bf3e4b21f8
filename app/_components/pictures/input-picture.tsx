import { type ReactNode, useMemo } from 'react';
import { hasInputSpec } from '@/judge/contract/input/has-input-spec';
import { parametersOf } from '@/judge/contract/parameter';
import type { Rules } from '@/judge/contract/spec';
import { TextBlock } from '../text-block';
import { labelOf, readInput, rowsOf, shapeOf } from './cells';
import { EmptyValue } from './empty-value';
import { Figure } from './figure';
import { GridPicture } from './grid-picture';
import { usePreferredView } from './view-toggle';

interface InputPictureProps {
  rules: Rules;
  label: string;
  /** In its text form, which is shown instead if it was cut short or the person prefers it. */
  input: string;
}

export function InputPicture({ rules, label, input }: InputPictureProps): ReactNode {
  const view = usePreferredView();
  const parts = useMemo(() => {
    if (!hasInputSpec(rules)) return null;
    const values = readInput(input, rules);
    if (!Array.isArray(values)) return null;
    return parametersOf(rules.input).map((parameter, index) => {
      const shape = shapeOf(parameter);
      return { name: parameter.name, shape, rows: rowsOf(values[index], shape) };
    });
  }, [input, rules]);
  if (view === 'text' || !parts) return <TextBlock label={label} text={input} />;

  const scalars = parts.filter(({ shape }) => shape === 'scalar');
  const grids = parts.filter(({ shape }) => shape !== 'scalar');
  return (
    <Figure label={label}>
      {grids.map(({ name, rows }) => (
        <div key={name}>
          {parts.length > 1 && <p className="font-mono text-xs text-muted">{name}</p>}
          {rows.some((row) => row.length > 0) ? <GridPicture rows={rows} /> : <EmptyValue />}
        </div>
      ))}
      <p className="flex flex-wrap gap-1 font-mono text-xs empty:hidden">
        {scalars.map(({ name, rows }) => (
          <span key={name} className="rounded-md bg-sunken px-2 py-1">
            <span className="text-muted">{name} =</span> {labelOf(rows[0][0])}
          </span>
        ))}
      </p>
    </Figure>
  );
}
