import { useTranslations } from 'next-intl';
import { type ReactNode, useMemo, useState } from 'react';
import { Button } from '@/app/_components/button';
import { Dialog } from '@/app/_components/dialog';
import { Notice } from '@/app/_components/feedback';
import { CheckField } from '@/app/_components/fields';
import { TextBlock } from '@/app/_components/text-block';
import type { Rules } from '@/judge/contract/spec';
import { extensionOf } from '@/lib/files/language-of-file';
import type { ProgramDefinition } from '@/lib/schemas';
import { withCall } from '../spec/rule-changes';
import { MAX_CODE_CHARACTERS, type ReadCode, readCode } from './code/read-code';
import { outlineOf } from './outline';
import { PasteField } from './paste-field';

const EXAMPLE = 'def twoSum(self, nums: List[int], target: int) -> List[int]:';
const TOLERANCE = 1e-6;

/** Real answers are seldom equal to the last bit. */
function filledWith({ call, input }: ReadCode, rules: Rules): Rules {
  const filled = withCall({ ...rules, input }, call);
  const returned = call.mode === 'class' ? call.methods : [call];
  const isReal = returned.some((each) => 'returns' in each && each.returns?.startsWith('float'));
  if (!isReal || filled.comparison.rule !== 'values') return filled;
  return { ...filled, comparison: { tolerance: TOLERANCE, ...filled.comparison } };
}

interface CodeDialogProps {
  rules: Rules;
  needsReference: boolean;
  onFill: (rules: Rules, doubts: string[], reference?: ProgramDefinition) => void;
  onClose: () => void;
}

export function CodeDialog({ rules, needsReference, onFill, onClose }: CodeDialogProps): ReactNode {
  const t = useTranslations('admin.paste');
  const [text, setText] = useState('');
  const [isReference, setIsReference] = useState(false);
  const isTooLong = text.length > MAX_CODE_CHARACTERS;
  const read = useMemo(() => (isTooLong ? null : readCode(text)), [text, isTooLong]);
  const doubts = (read?.doubts ?? []).map(({ key, name, detail = '' }) =>
    t(`code.doubts.${key}`, { name, detail }),
  );

  function fill(code: ReadCode): void {
    const { language } = code;
    const files = [{ name: `reference${extensionOf(language)}`, text }];
    const reference = isReference ? { name: 'reference', language, files } : undefined;
    onFill(filledWith(code, rules), doubts, reference);
  }

  return (
    <Dialog wide title={t('code.title')} description={t('code.lead')} onClose={onClose}>
      <PasteField
        label={t('code.label')}
        rows={10}
        placeholder={EXAMPLE}
        value={text}
        onChange={setText}
      />
      {read && <TextBlock label={t('code.found')} text={outlineOf(read)} />}
      {doubts.length > 0 && <Notice tone="info">{doubts.join('\n')}</Notice>}
      {!read && text.trim() !== '' && (
        <Notice tone="bad">
          {isTooLong ? t('tooLong', { limit: MAX_CODE_CHARACTERS }) : t('code.nothing')}
        </Notice>
      )}
      <div className="flex flex-wrap items-center justify-between gap-2">
        {needsReference && (
          <CheckField label={t('code.isReference')} value={isReference} onChange={setIsReference} />
        )}
        <Button
          variant="primary"
          className="ml-auto"
          disabled={!read}
          onClick={() => read && fill(read)}
        >
          {t('fill')}
        </Button>
      </div>
    </Dialog>
  );
}
