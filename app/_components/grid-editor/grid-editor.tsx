import { useTranslations } from 'next-intl';
import { type ReactNode, useMemo, useState } from 'react';
import type { Structure } from '@/judge/contract/input/structure';
import { structureOf } from '@/judge/contract/input/structure-of';
import { findFault } from '@/judge/contract/input/validator';
import type { InputRules } from '@/judge/contract/spec';
import type { Value } from '@/judge/contract/value';
import { Notice } from '../feedback';
import { formOf } from '../pictures/drawing/forms';
import { BrokenRule } from './broken-rule';
import { isGrid, ParametersEditor } from './parameters-editor';
import type { Refusal } from './part';
import { cellOf, choicesOf } from './typed-cells';

interface GridEditorProps {
  rules: InputRules;
  /** One for each parameter. */
  values: Value[];
  /** A field's text comes here even if it breaks a rule: the input is always what is on show. */
  onChange: (values: Value[]) => void;
}

function hintsFor(structure: Structure): ('click' | 'type' | 'paste' | 'row' | 'tree' | 'graph')[] {
  if (isGrid(structure)) return [choicesOf(cellOf(structure)) ? 'click' : 'type', 'paste'];
  const { kind } = formOf(structure);
  if (kind === 'array' || kind === 'list') return ['row'];
  return kind === 'tree' || kind === 'graph' ? [kind] : [];
}

/** Edits an input in its pictures, by its spec alone. */
export function GridEditor({ rules, values, onChange }: GridEditorProps): ReactNode {
  const t = useTranslations('gridEditor');
  const tuple = useMemo(() => structureOf(rules), [rules]);
  const broken = useMemo(() => findFault(values, tuple), [values, tuple]);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const fault = refusal ?? broken;
  const hints = new Set(tuple.fields.flatMap(({ structure }) => hintsFor(structure)));

  function change(next: Value[]): void {
    setRefusal(null);
    onChange(next);
  }

  return (
    <div onBlur={() => setRefusal(null)}>
      <ParametersEditor input={{ values, tuple }} onChange={change} onRefuse={setRefusal}>
        {hints.size > 0 && (
          <p className="max-w-sm text-xs leading-5 text-muted">
            {[...hints].map((hint) => t(`hints.${hint}`)).join(' ')}
          </p>
        )}
      </ParametersEditor>
      {/* It stays in view, however long the pictures are. */}
      {fault && (
        <div className="sticky bottom-2 z-10 mt-2 rounded-lg bg-surface">
          {fault === 'noRoom' ? (
            <Notice tone="bad">{t('noRoom')}</Notice>
          ) : (
            <BrokenRule note={fault} />
          )}
        </div>
      )}
    </div>
  );
}
