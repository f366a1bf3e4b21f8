// How an input is laid out on stdin. A key that is set is shown in any mode, so that it can be unset.
import { Plus } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button } from '@/app/_components/button';
import {
  CheckField,
  FaultText,
  GroupFault,
  SelectField,
  TextField,
  useFault,
} from '@/app/_components/fields';
import { suitabilityOf } from '@/judge/contract/contradictions';
import type { DeclaredParameter, InputSpec } from '@/judge/contract/spec';
import { type Editing, unusedName } from '../draft';
import { ColumnList } from './column-list';
import { ItemActions } from './item-actions';
import type { Surroundings } from './names';
import type { ParameterProps } from './row-fields';
import { FlagField, NESTED, RangeFields, ROW } from './size-fields';

type Ending = Pick<DeclaredParameter, 'toEnd' | 'sentinel'>;
type Command = NonNullable<DeclaredParameter['commands']>[number];

const ENDINGS = ['counted', 'toEnd', 'sentinel'] as const;
const FIRST_CASES = { min: 1, max: 10 };

function EndingFields({
  value: { toEnd, sentinel },
  onChange,
  path,
}: Editing<Ending> & { path?: string }): ReactNode {
  const t = useTranslations('admin.spec.layout');
  return (
    <div className={ROW}>
      <SelectField
        label={t('ending')}
        path={path && `${path}.toEnd`}
        className="col-span-2"
        options={ENDINGS}
        nameOf={(ending) => t(`endings.${ending}`)}
        value={sentinel !== undefined ? 'sentinel' : toEnd ? 'toEnd' : 'counted'}
        onChange={(ending) =>
          onChange({
            toEnd: ending === 'toEnd' || undefined,
            sentinel: ending === 'sentinel' ? '0' : undefined,
          })
        }
      />
      {sentinel !== undefined && (
        <TextField
          label={t('sentinel')}
          path={path && `${path}.sentinel`}
          className="col-span-2"
          value={sentinel}
          onChange={(typed) => onChange({ sentinel: typed.trim().replace(/\s+/g, ' ') })}
        />
      )}
    </div>
  );
}

export function CasesFields({ value: cases, onChange }: Editing<InputSpec['cases']>): ReactNode {
  const t = useTranslations('admin.spec.layout');
  const fault = useFault('rules.input.cases');
  return (
    <div role="group" aria-label={t('cases')} className="space-y-1">
      <CheckField
        label={t('hasCases')}
        value={!!cases}
        onChange={(isOn) => onChange(isOn ? FIRST_CASES : undefined)}
      />
      {cases && (
        <div className={NESTED}>
          <div className={ROW}>
            <RangeFields
              labels={[t('fewestCases'), t('mostCases')]}
              value={cases}
              onChange={onChange}
            />
          </div>
          <EndingFields value={cases} onChange={(ending) => onChange({ ...cases, ...ending })} />
          <FaultText>{fault}</FaultText>
        </div>
      )}
    </div>
  );
}

function CommandList({
  path,
  around,
  ...list
}: Editing<Command[]> & { path: string; around: Surroundings }): ReactNode {
  const t = useTranslations('admin.spec.layout');
  const { value: commands, onChange } = list;
  const words = commands.map(({ word }) => word);

  function renderCommand(command: Command, index: number): ReactNode {
    const { word, parameters } = command;
    const change = (part: Partial<Command>) =>
      onChange(commands.with(index, { ...command, ...part }));
    return (
      <div key={index} role="group" aria-label={t('command', { word })} className={NESTED}>
        <div className={ROW}>
          <TextField
            label={t('word')}
            path={`${path}.${index}.word`}
            className="max-sm:col-span-2"
            value={word}
            onChange={(typed) => change({ word: typed.trim() })}
          />
          <ItemActions {...list} index={index} name={word} />
        </div>
        <ColumnList
          path={`${path}.${index}.parameters`}
          usualKind="int"
          around={around}
          value={parameters}
          onChange={(next) => change({ parameters: next })}
        />
      </div>
    );
  }

  return (
    <>
      {commands.map(renderCommand)}
      <GroupFault path={path} />
      <Button
        variant="quiet"
        icon={Plus}
        onClick={() => onChange([...commands, { word: unusedName('do', words), parameters: [] }])}
      >
        {t('addCommand')}
      </Button>
    </>
  );
}

export function LayoutFields({ value, change, path, around }: ParameterProps): ReactNode {
  const t = useTranslations('admin.spec.layout');
  const { type, commands, sentinel } = value;
  const suits = suitabilityOf(value);
  const shows = (key: keyof DeclaredParameter) =>
    (around.onStdin && suits[key]) || value[key] !== undefined;
  const usuallyHasLines = type === 'string[]' || sentinel !== undefined;
  return (
    <>
      {shows('linePerItem') && (
        <CheckField
          label={t('linePerItem')}
          path={`${path}.linePerItem`}
          value={value.linePerItem ?? usuallyHasLines}
          onChange={(isOn) => change({ linePerItem: isOn === usuallyHasLines ? undefined : isOn })}
        />
      )}
      {(['wholeLine', 'rowLengths'] as const).filter(shows).map((key) => (
        <FlagField
          key={key}
          label={t(key)}
          path={`${path}.${key}`}
          value={value[key]}
          onChange={(isOn) => change({ [key]: isOn })}
        />
      ))}
      {(shows('sentinel') || shows('toEnd')) && (
        <EndingFields path={path} value={value} onChange={change} />
      )}
      {shows('commands') && (
        <CheckField
          label={t('hasCommands')}
          value={!!commands}
          onChange={(isOn) =>
            change({ commands: isOn ? [{ word: 'add', parameters: [] }] : undefined })
          }
        />
      )}
      {commands && (
        <CommandList
          path={`${path}.commands`}
          around={around}
          value={commands}
          onChange={(next) => change({ commands: next })}
        />
      )}
    </>
  );
}
