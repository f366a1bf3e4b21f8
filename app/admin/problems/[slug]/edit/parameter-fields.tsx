import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { CheckField, readNumber, SelectField, TextField } from '@/app/_components/fields';
import type { DeclaredParameter } from '@/judge/contract/spec';
import {
  baseOf,
  depthOf,
  TRAITS,
  TYPE_NAMES,
  type TypeName,
  typeNamed,
} from '@/judge/contract/value-type';
import type { Editing } from './draft';
import { withType } from './rule-changes';
import { BESIDE_FIELDS, ExtentFields, ROW } from './size-fields';

export function TypeField(
  props: Editing<TypeName> & { label: string; path: string; className?: string },
): ReactNode {
  const t = useTranslations('admin.spec');
  function nameOf(name: TypeName): string {
    const type = typeNamed(name);
    return `${name} · ${t('typeName', { depth: depthOf(type), scalar: t(`scalars.${baseOf(type)}`) })}`;
  }
  return <SelectField {...props} options={TYPE_NAMES} nameOf={nameOf} />;
}

/** An integer that a number cannot hold stays digits. So does nonsense, for the schema to refuse. */
function readBound(typed: string): DeclaredParameter['min'] {
  const number = readNumber(typed);
  const digits = typed.trim().replaceAll(',', '');
  const isInexact = /^-?\d+$/.test(digits) && !Number.isSafeInteger(number);
  if (isInexact) return digits;
  return number === undefined || Number.isFinite(number) ? number : typed;
}

interface ParameterFieldsProps extends Editing<DeclaredParameter> {
  path: string;
  sizeNames: string[];
  canShareLine: boolean;
  /** The buttons that move and remove it. */
  actions: ReactNode;
}

export function ParameterFields({
  value,
  onChange,
  path,
  sizeNames,
  canShareLine,
  actions,
}: ParameterFieldsProps): ReactNode {
  const t = useTranslations('admin.spec');
  const { name, type, size } = value;
  const { isNumber, isInteger, isText } = TRAITS[baseOf(typeNamed(type))];
  const change = (part: Partial<DeclaredParameter>) => onChange({ ...value, ...part });
  const bound = (key: 'min' | 'max') => (
    <TextField
      label={t(key)}
      path={`${path}.${key}`}
      placeholder={t('noBound')}
      value={`${value[key] ?? ''}`}
      onChange={(typed) => change({ [key]: readBound(typed) })}
    />
  );
  return (
    <div
      role="group"
      aria-label={t('parameter', { name })}
      className="space-y-3 rounded-lg bg-sunken/60 p-3"
    >
      <div className={ROW}>
        <TextField
          onceDone
          label={t('name')}
          path={`${path}.name`}
          value={name}
          onChange={(next) => change({ name: next.trim() })}
        />
        <TypeField
          label={t('type')}
          path={`${path}.type`}
          className="sm:col-span-2"
          value={type}
          onChange={(next) => onChange(withType(value, next))}
        />
        <div className={`${BESIDE_FIELDS} flex justify-end max-sm:-order-1`}>{actions}</div>
      </div>
      {size.map((extent, level) => (
        <ExtentFields
          key={level}
          label={t(size.length === 1 ? 'items' : level === 0 ? 'rows' : 'columns')}
          path={`${path}.size.${level}`}
          names={sizeNames}
          value={extent}
          onChange={(next) => change({ size: size.with(level, next) })}
        />
      ))}
      {isNumber && (
        <div className={ROW}>
          {bound('min')}
          {bound('max')}
          {isInteger && (
            <div className={`${BESIDE_FIELDS} sm:col-span-2`}>
              <CheckField
                label={t('valuesPowerOfTwo')}
                value={value.powerOfTwo}
                onChange={(isOn) => change({ powerOfTwo: isOn || undefined })}
              />
            </div>
          )}
        </div>
      )}
      {isText && (
        <>
          <ExtentFields
            label={t('length')}
            path={`${path}.length`}
            names={sizeNames}
            value={value.length}
            onChange={(length) => change({ length })}
          />
          <TextField
            label={t('alphabet')}
            hint={t('alphabetHint')}
            path={`${path}.alphabet`}
            value={value.alphabet ?? ''}
            onChange={(alphabet) => change({ alphabet: alphabet || undefined })}
          />
        </>
      )}
      {(canShareLine || value.sameLine) && (
        <CheckField
          label={t('sameLine')}
          path={`${path}.sameLine`}
          value={value.sameLine}
          onChange={(isOn) => change({ sameLine: isOn || undefined })}
        />
      )}
    </div>
  );
}
