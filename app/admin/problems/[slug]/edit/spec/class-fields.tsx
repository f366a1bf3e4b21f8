import { Plus } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button } from '@/app/_components/button';
import { FaultText, GroupFault, TextField, useFault } from '@/app/_components/fields';
import type { Call, DeclaredMethod, InputSpec } from '@/judge/contract/spec';
import { TYPE_NAMES } from '@/judge/contract/value-type';
import { type Editing, unusedName } from '../draft';
import { ItemActions } from './item-actions';
import { following, intNamesIn } from './names';
import { ParameterList } from './parameter-list';
import { RangeFields, ROW } from './size-fields';
import { NOTHING, TypeField } from './type-field';

const RETURNED = [NOTHING, ...TYPE_NAMES] as const;

/** The methods of a class, and how often they are called. `input` is its constructor's. */
export function ClassFields({
  value: call,
  onChange,
  input,
}: Editing<Extract<Call, { mode: 'class' }>> & { input: InputSpec }): ReactNode {
  const t = useTranslations('admin.spec');
  const fault = useFault('rules.call.calls');
  const { methods } = call;
  const setMethods = (next: DeclaredMethod[]) => onChange({ ...call, methods: next });
  const taken = Object.keys(input.sizes);
  const around = { onStdin: false, taken, sizeNames: [...intNamesIn(input.parameters), ...taken] };

  function add(): void {
    const names = methods.map(({ name }) => name);
    setMethods([...methods, { name: unusedName('method', names), parameters: [] }]);
  }

  function renderMethod(method: DeclaredMethod, index: number): ReactNode {
    const { name, returns = NOTHING } = method;
    const path = `rules.call.methods.${index}`;
    const change = (part: Partial<DeclaredMethod>) =>
      setMethods(methods.with(index, { ...method, ...part }));
    return (
      <div
        key={index}
        role="group"
        aria-label={t('method', { name })}
        className="space-y-3 rounded-lg border p-3"
      >
        <div className={ROW}>
          <TextField
            label={t('methodName')}
            path={`${path}.name`}
            className="max-sm:col-span-2"
            value={name}
            onChange={(typed) => change({ name: typed.trim() })}
          />
          <TypeField
            label={t('returns')}
            path={`${path}.returns`}
            options={RETURNED}
            value={returns}
            onChange={(type) => change({ returns: type === NOTHING ? undefined : type })}
          />
          <ItemActions value={methods} onChange={setMethods} index={index} name={name} />
        </div>
        <ParameterList
          path={`${path}.parameters`}
          around={around}
          value={method.parameters}
          onChange={(next, renaming) =>
            change({ parameters: renaming ? following(next, renaming) : next })
          }
        />
      </div>
    );
  }

  return (
    <>
      <h3 className="border-t pt-3 font-semibold">{t('methods')}</h3>
      <div className={ROW}>
        <RangeFields
          labels={[t('fewestCalls'), t('mostCalls')]}
          value={call.calls}
          onChange={(calls) => onChange({ ...call, calls })}
        />
      </div>
      <FaultText>{fault}</FaultText>
      {methods.map(renderMethod)}
      <GroupFault path="rules.call.methods" />
      <Button icon={Plus} onClick={add}>
        {t('addMethod')}
      </Button>
    </>
  );
}
