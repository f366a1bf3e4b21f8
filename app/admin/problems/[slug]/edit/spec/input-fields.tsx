import { Plus } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { Button } from '@/app/_components/button';
import { Notice } from '@/app/_components/feedback';
import { SelectField, TextField } from '@/app/_components/fields';
import type { Call, InputSpec, Mode, Rules } from '@/judge/contract/spec';
import { TYPE_NAMES } from '@/judge/contract/value-type';
import { type Editing, FREE_SIZE, unusedName } from '../draft';
import { ClassFields } from './class-fields';
import { CasesFields } from './layout-fields';
import { namesIn, withReferencesRenamed } from './names';
import { ParameterList } from './parameter-list';
import { callIn, withCall } from './rule-changes';
import { SharedSize } from './shared-size';
import { TypeField } from './type-field';

const MODES = ['function', 'in-place', 'class', 'stdin'] as const;

function CallFields({ value: rules, onChange }: Editing<Rules>): ReactNode {
  const t = useTranslations('admin.spec');
  // A look at another mode must not cost a class its methods.
  const [left, setLeft] = useState<Partial<Record<Mode, Call>>>({});
  const { call, input } = rules;
  const setCall = (next: Call) => onChange(withCall(rules, next));

  function changeMode(mode: Mode): void {
    setLeft({ ...left, [call.mode]: call });
    setCall(left[mode] ?? callIn(mode, rules));
  }

  return (
    <div className="grid gap-4 md:grid-cols-3">
      <SelectField
        label={t('mode')}
        options={MODES}
        nameOf={(mode) => t(`modes.${mode}`)}
        value={call.mode}
        onChange={changeMode}
      />
      {call.mode !== 'stdin' && (
        <TextField
          label={t(call.mode === 'class' ? 'className' : 'functionName')}
          path="rules.call.name"
          value={call.name}
          onChange={(name) => setCall({ ...call, name: name.trim() })}
        />
      )}
      {call.mode === 'function' && (
        <TypeField
          label={t('returns')}
          path="rules.call.returns"
          className="col-span-1"
          options={TYPE_NAMES}
          value={call.returns}
          onChange={(returns) => setCall({ ...call, returns })}
        />
      )}
      {call.mode === 'in-place' && (
        <SelectField
          label={t('changes')}
          path="rules.call.parameter"
          options={input.parameters.filter(({ size }) => size.length > 0).map(({ name }) => name)}
          value={call.parameter}
          onChange={(parameter) => setCall({ ...call, parameter })}
        />
      )}
    </div>
  );
}

/** The mode and the input spec. */
export function InputFields(editing: Editing<Rules>): ReactNode {
  const t = useTranslations('admin.spec');
  const { value: rules, onChange } = editing;
  const { call, input } = rules;
  const { sizes, parameters, cases } = input;
  const onStdin = call.mode === 'stdin';
  const sizeNames = Object.keys(sizes);
  const withInput = (part: Partial<InputSpec>) => ({ ...rules, input: { ...input, ...part } });
  const addSize = () =>
    onChange(withInput({ sizes: { ...sizes, [unusedName('n', namesIn(rules))]: FREE_SIZE } }));

  return (
    <>
      <CallFields {...editing} />
      {onStdin && <Notice tone="info">{t(parameters.length > 0 ? 'stdinSpec' : 'noSpec')}</Notice>}
      {((onStdin && parameters.length > 0) || cases) && (
        <CasesFields value={cases} onChange={(next) => onChange(withInput({ cases: next }))} />
      )}
      {sizeNames.map((_, index) => (
        <SharedSize key={index} index={index} {...editing} />
      ))}
      {call.mode === 'class' && <h3 className="font-semibold">{t('ofConstructor')}</h3>}
      <ParameterList
        path="rules.input.parameters"
        around={{ onStdin, sizeNames, taken: sizeNames }}
        value={parameters}
        onChange={(next, renaming) => {
          const changed = withInput({ parameters: next });
          onChange(renaming ? withReferencesRenamed(changed, renaming) : changed);
        }}
      >
        <Button variant="quiet" icon={Plus} onClick={addSize}>
          {t('addSize')}
        </Button>
        <span className="text-xs text-muted">{t(onStdin ? 'addSizeOnStdin' : 'addSizeHint')}</span>
      </ParameterList>
      {call.mode === 'class' && (
        <ClassFields
          input={input}
          value={call}
          onChange={(next) => onChange({ ...rules, call: next })}
        />
      )}
    </>
  );
}
