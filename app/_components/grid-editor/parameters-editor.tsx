import type { ClipboardEvent, ReactNode } from 'react';
import {
  CALLS_FIELD,
  isScalar,
  type SequenceStructure,
  type Structure,
} from '@/judge/contract/input/structure';
import { findFault } from '@/judge/contract/input/validator';
import type { Value } from '@/judge/contract/value';
import type { Input } from '../pictures/drawing/draw-input';
import { formOf, isUniform, shownName } from '../pictures/drawing/forms';
import { CellField } from './cell-field';
import { CellTable } from './cell-table';
import { sizeNamesOf, sizesOf, withItems, withSize, withValue } from './edits';
import { GraphEditor } from './graph-editor';
import { ItemList } from './item-list';
import type { Editing, PartProps, Refusal } from './part';
import { RowEditor } from './row-editor';
import { SizeStepper } from './stepper';
import { CallsEditor, IntervalsEditor, TableEditor } from './table-editors';
import { TreeEditor } from './tree-editor';
import { readPasted } from './typed-cells';

interface ParametersEditorProps {
  input: Input;
  onChange: (values: Value[]) => void;
  onRefuse: (refusal: Refusal) => void;
  /** Shown under the sizes and the single values. */
  children?: ReactNode;
}

/** Whether it is edited as a grid, which takes rows of one length. */
export function isGrid(structure: Structure): boolean {
  const { kind } = formOf(structure);
  const rows = (structure as SequenceStructure).item as SequenceStructure;
  return kind === 'board' || (kind === 'matrix' && isUniform(rows.size));
}

function PartEditor({ structure: given, ...rest }: PartProps<Structure>): ReactNode {
  if (given.kind === 'tree') return <TreeEditor {...rest} structure={given} />;
  const props = { ...rest, structure: given as SequenceStructure };
  const { structure, path, editing } = props;
  if (isGrid(structure)) return <CellTable {...props} />;
  const form = formOf(structure);
  switch (form.kind) {
    case 'array':
    case 'list':
      return <RowEditor {...props} />;
    case 'graph':
      return <GraphEditor {...props} graph={form.graph} />;
    case 'intervals':
      return <IntervalsEditor {...props} />;
    case 'table':
      return <TableEditor {...props} noun={form.row.role === 'row' ? 'row' : 'case'} />;
    case 'calls': {
      const isClass = editing.input.tuple.fields[path[0]].name === CALLS_FIELD;
      return <CallsEditor {...props} noun={isClass ? 'call' : 'command'} />;
    }
    case 'cases':
      return (
        <ItemList {...props} noun="case">
          {(values, index) => (
            <div className="mb-1 rounded-lg border p-2">
              <ParametersEditor
                input={{ values, tuple: form.row }}
                onChange={(next) => editing.put([...path, index], next)}
                onRefuse={editing.refuse}
              />
            </div>
          )}
        </ItemList>
      );
    default:
      return (
        <ItemList {...props} noun={form.kind === 'matrix' ? 'row' : 'item'}>
          {(items, index, name) => (
            <PartEditor
              {...{ name, items, editing }}
              structure={structure.item}
              path={[...path, index]}
            />
          )}
        </ItemList>
      );
  }
}

function editingOf({ input, onChange, onRefuse }: ParametersEditorProps): Editing {
  function adopt(values: Value[] | null): boolean {
    if (values) onChange(values);
    else onRefuse('noRoom');
    return values !== null;
  }
  return {
    input,
    adopt,
    refuse: onRefuse,
    resize: (path, items) => adopt(withItems(input, path, items)),
    put(path, value) {
      const values = withValue(input, path, value);
      onChange(values);
      return !findFault(values, input.tuple);
    },
    propose(path, value) {
      const values = withValue(input, path, value);
      const fault = findFault(values, input.tuple);
      if (fault) onRefuse(fault);
      return !fault && adopt(values);
    },
  };
}

/** The parameters of an input or of one case: the pictures, and beside them the sizes and single values. */
export function ParametersEditor(props: ParametersEditorProps): ReactNode {
  const { input, children } = props;
  const { values, tuple } = input;
  const editing = editingOf(props);
  const fields = tuple.fields.map((field, index) => ({ ...field, index }));
  const sizeNames = sizeNamesOf(tuple);
  const singles = fields.filter(
    ({ name, structure }) => isScalar(structure) && !sizeNames.includes(name),
  );
  const isClass = fields.at(-1)?.name === CALLS_FIELD;

  function paste(event: ClipboardEvent, index: number): void {
    const pasted = readPasted(event.clipboardData.getData('text'), fields[index].structure);
    if (pasted === null) return;
    event.preventDefault();
    editing.propose([index], pasted);
  }

  const singleFields = singles.map(({ name, structure, index }) => (
    <label key={name} className="flex items-center gap-2 font-mono text-[13px]">
      <span className="text-muted">{name}</span>
      <CellField
        className={structure.kind === 'string' ? 'field h-8' : 'field h-8 max-w-48'}
        structure={structure}
        value={values[index]}
        onValue={(value) => editing.put([index], value)}
      />
    </label>
  ));
  return (
    <div className="flex flex-wrap items-start gap-x-6 gap-y-3">
      {/* A constructor's arguments come before the calls. */}
      {isClass && singles.length > 0 && <div className="basis-full space-y-2">{singleFields}</div>}
      {fields
        .filter(({ structure }) => !isScalar(structure))
        .map(({ name, structure, index }) => (
          <div key={name} className="max-w-full" onPaste={(event) => paste(event, index)}>
            {fields.length > 1 && <p className="font-mono text-xs text-muted">{shownName(name)}</p>}
            <PartEditor
              name={name.replace(/[()]/g, '')}
              structure={structure}
              items={values[index] as Value[]}
              path={[index]}
              editing={editing}
            />
          </div>
        ))}
      <div className="min-w-48 flex-1 space-y-2 pt-[3px] empty:hidden">
        {sizeNames.length > 0 && (
          <div className="flex flex-wrap gap-2">
            {sizesOf(input).map((size) => (
              <SizeStepper
                key={size.name}
                size={size}
                onSize={(next) => editing.adopt(withSize(input, size.name, next))}
              />
            ))}
          </div>
        )}
        {!isClass && singleFields}
        {children}
      </div>
    </div>
  );
}
