import { Minus, Plus } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ClipboardEvent, type ReactNode, useMemo, useState } from 'react';
import { structureOf } from '@/judge/contract/input/structure-of';
import { findFault } from '@/judge/contract/input/validator';
import type { Note } from '@/judge/contract/note';
import { parametersOf } from '@/judge/contract/parameter';
import type { InputRules } from '@/judge/contract/spec';
import type { Value } from '@/judge/contract/value';
import { IconButton } from '../button';
import { labelOf, rowsOf, shapeOf, valueOf } from '../pictures/cells';
import { BrokenRule } from './broken-rule';
import { CellField } from './cell-field';
import { CellTable } from './cell-table';
import { isGrid, resize, type Size, sizesOf, stepFrom, withValue } from './sizes';
import { choicesOf, readPastedGrid, readTypedCell } from './typed-cells';

interface GridEditorProps {
  rules: InputRules;
  /** One for each parameter. */
  values: Value[];
  /** A field's text comes here even if it breaks a rule: the input is always what is on show. */
  onChange: (values: Value[]) => void;
}

function SizeStepper({ size, onSize }: { size: Size; onSize: (next: number) => void }): ReactNode {
  const t = useTranslations('gridEditor');
  const step = (direction: 1 | -1) => {
    const next = stepFrom(size, direction);
    return { disabled: next === null, onClick: () => next !== null && onSize(next) };
  };
  return (
    <div className="flex w-fit items-center rounded-lg border">
      <IconButton label={t('shrink', { name: size.name })} icon={Minus} repeats {...step(-1)} />
      <span aria-live="polite" className="px-1 font-mono text-[13px]">
        <span className="text-muted">{size.name} =</span> {size.current}
      </span>
      <IconButton label={t('grow', { name: size.name })} icon={Plus} repeats {...step(1)} />
    </div>
  );
}

/** Edits an input cell by cell, by its spec alone. */
export function GridEditor({ rules, values, onChange }: GridEditorProps): ReactNode {
  const spec = rules.input;
  const structure = useMemo(() => structureOf(rules), [rules]);
  const t = useTranslations('gridEditor');
  const [refusal, setRefusal] = useState<Note | null>(null);
  const broken = useMemo(() => findFault(values, structure), [values, structure]);
  const note = refusal ?? broken;
  const sizes = sizesOf(values, spec);
  const parameters = parametersOf(spec).map((parameter, index) => ({ parameter, index }));
  const grids = parameters.filter(({ parameter }) => isGrid(parameter));
  const fields = parameters.filter(
    ({ parameter }) => !isGrid(parameter) && !sizes.some(({ name }) => name === parameter.name),
  );

  /** Takes a change only if it is valid. */
  function propose(next: Value[]): boolean {
    const fault = findFault(next, structure);
    setRefusal(fault);
    if (!fault) onChange(next);
    return !fault;
  }

  /** The other parameters follow a typed value's length only if that makes a valid input. */
  function type(index: number, value: Value): boolean {
    const fitted = withValue(values, spec, index, value);
    const isValid = !findFault(fitted, structure);
    setRefusal(null);
    onChange(isValid ? fitted : values.with(index, value));
    return isValid;
  }

  function paste(event: ClipboardEvent, index: number): void {
    const pasted = readPastedGrid(event.clipboardData.getData('text'), parameters[index].parameter);
    if (pasted === null) return;
    event.preventDefault();
    propose(withValue(values, spec, index, pasted));
  }

  return (
    <div className="flex flex-wrap items-start gap-x-6 gap-y-3" onBlur={() => setRefusal(null)}>
      {grids.map(({ parameter, index }) => (
        <div key={index} className="max-w-full" onPaste={(event) => paste(event, index)}>
          {parameters.length > 1 && (
            <p className="font-mono text-xs text-muted">{parameter.name}</p>
          )}
          <CellTable
            parameter={parameter}
            rows={rowsOf(values[index], shapeOf(parameter))}
            onChange={(rows) => propose(values.with(index, valueOf(rows, shapeOf(parameter))))}
            onType={(rows) => type(index, valueOf(rows, shapeOf(parameter)))}
          />
        </div>
      ))}
      <div className="min-w-48 flex-1 space-y-2 pt-[3px]">
        <div className="flex flex-wrap gap-2 empty:hidden">
          {sizes.map((size) => (
            <SizeStepper
              key={size.name}
              size={size}
              onSize={(next) => propose(resize(values, spec, new Map([[size.name, next]])))}
            />
          ))}
        </div>
        {fields.map(({ parameter, index }) => (
          <label key={index} className="flex items-center gap-2 font-mono text-[13px]">
            <span className="text-muted">{parameter.name}</span>
            <CellField
              className={parameter.type.kind === 'string' ? 'field h-8' : 'field h-8 max-w-48'}
              value={labelOf(values[index])}
              onType={(text) => type(index, readTypedCell(text, parameter))}
            />
          </label>
        ))}
        {grids.length > 0 && (
          <p className="max-w-sm text-xs leading-5 text-muted">
            {t(choicesOf(grids[0].parameter) ? 'clickHint' : 'typeHint')} {t('pasteHint')}
          </p>
        )}
        {note && <BrokenRule note={note} />}
      </div>
    </div>
  );
}
