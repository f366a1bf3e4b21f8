import { ArrowDown, ArrowUp, Plus, Trash2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button, IconButton } from '@/app/_components/button';
import { Notice } from '@/app/_components/feedback';
import { GroupFault, SelectField, TextField } from '@/app/_components/fields';
import { Section } from '@/app/_components/page';
import type { DeclaredParameter, Rules } from '@/judge/contract/spec';
import { type Editing, FREE_SIZE, unusedName } from './draft';
import { ParameterFields, TypeField } from './parameter-fields';
import { namesIn, withMode, withReferencesRenamed } from './rule-changes';
import { SharedSize } from './shared-size';

const MODES = ['function', 'in-place', 'stdin'] as const;

function CallFields({ value: rules, onChange }: Editing<Rules>): ReactNode {
  const t = useTranslations('admin.spec');
  const { call, input } = rules;
  return (
    <div className="grid gap-4 md:grid-cols-3">
      <SelectField
        label={t('mode')}
        options={MODES}
        nameOf={(mode) => t(`modes.${mode}`)}
        value={call.mode}
        onChange={(mode) => onChange(withMode(rules, mode))}
      />
      {call.mode !== 'stdin' && (
        <TextField
          label={t('functionName')}
          path="rules.call.name"
          value={call.name}
          onChange={(name) => onChange({ ...rules, call: { ...call, name: name.trim() } })}
        />
      )}
      {call.mode === 'function' && (
        <TypeField
          label={t('returns')}
          path="rules.call.returns"
          value={call.returns}
          onChange={(returns) => onChange({ ...rules, call: { ...call, returns } })}
        />
      )}
      {call.mode === 'in-place' && (
        <SelectField
          label={t('changes')}
          path="rules.call.parameter"
          options={input.parameters.filter(({ size }) => size.length > 0).map(({ name }) => name)}
          value={call.parameter}
          onChange={(parameter) => onChange({ ...rules, call: { ...call, parameter } })}
        />
      )}
    </div>
  );
}

/** The mode and the input spec. Its children show what comes of them. */
export function InputSection({
  children,
  ...editing
}: Editing<Rules> & { children: ReactNode }): ReactNode {
  const t = useTranslations('admin.spec');
  const { value: rules, onChange } = editing;
  const { sizes, parameters } = rules.input;
  const onStdin = rules.call.mode === 'stdin';
  const newName = unusedName('n', namesIn(rules));
  const withParameters = (next: DeclaredParameter[]) => ({
    ...rules,
    input: { sizes, parameters: next },
  });

  function renderParameter(parameter: DeclaredParameter, index: number): ReactNode {
    const { name, size } = parameter;
    const earlier = parameters.slice(0, index);
    const others = parameters.toSpliced(index, 1);
    const moveTo = (place: number) =>
      onChange(withParameters(others.toSpliced(place, 0, parameter)));
    return (
      <ParameterFields
        key={index}
        path={`rules.input.parameters.${index}`}
        sizeNames={[
          ...earlier.filter(({ type }) => type === 'int').map((other) => other.name),
          ...Object.keys(sizes),
        ]}
        canShareLine={onStdin && size.length === 0 && earlier.at(-1)?.size.length === 0}
        value={parameter}
        onChange={(next) =>
          onChange(
            withReferencesRenamed(withParameters(parameters.with(index, next)), name, next.name),
          )
        }
        actions={
          <>
            <IconButton
              label={t('moveUp', { name })}
              icon={ArrowUp}
              disabled={index === 0}
              onClick={() => moveTo(index - 1)}
            />
            <IconButton
              label={t('moveDown', { name })}
              icon={ArrowDown}
              disabled={index === others.length}
              onClick={() => moveTo(index + 1)}
            />
            <IconButton
              label={t('remove', { name })}
              icon={Trash2}
              onClick={() => onChange(withParameters(others))}
            />
          </>
        }
      />
    );
  }

  return (
    <Section title={t('title')} lead={t('lead')}>
      <div className="card space-y-4 p-4">
        <CallFields {...editing} />
        {onStdin && (
          <Notice tone="info">{t(parameters.length > 0 ? 'stdinSpec' : 'noSpec')}</Notice>
        )}
        {Object.keys(sizes).map((_, index) => (
          <SharedSize key={index} index={index} {...editing} />
        ))}
        {parameters.map(renderParameter)}
        <GroupFault path="rules.input.parameters" />
        <div className="flex flex-wrap items-center gap-2">
          <Button
            icon={Plus}
            onClick={() =>
              onChange(
                withParameters([
                  ...parameters,
                  { name: newName, type: 'int', size: [], ...FREE_SIZE },
                ]),
              )
            }
          >
            {t('addParameter')}
          </Button>
          {!onStdin && (
            <>
              <Button
                variant="quiet"
                icon={Plus}
                onClick={() =>
                  onChange({
                    ...rules,
                    input: { parameters, sizes: { ...sizes, [newName]: FREE_SIZE } },
                  })
                }
              >
                {t('addSize')}
              </Button>
              <span className="text-xs text-muted">{t('addSizeHint')}</span>
            </>
          )}
        </div>
        {children}
      </div>
    </Section>
  );
}
