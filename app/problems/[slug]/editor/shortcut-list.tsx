import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

/** A name, the keys, and the keys on a Mac. */
const SHORTCUTS = [
  ['leave', 'Ctrl M', '⌃ ⇧ M'],
  ['run', 'Ctrl Enter', '⌘ Enter'],
  ['submit', 'Ctrl Shift Enter', '⌘ ⇧ Enter'],
  ['undo', 'Ctrl Z', '⌘ Z'],
  ['redo', 'Ctrl Shift Z', '⌘ ⇧ Z'],
  ['comment', 'Ctrl /', '⌘ /'],
  ['move', 'Alt ↑↓', '⌥ ↑↓'],
  ['find', 'Ctrl F', '⌘ F'],
  ['suggest', 'Ctrl Space', '⌘ I'],
  ['commands', 'F1', 'F1'],
] as const;

const STEPPER_KEYS = [
  ['step', '← →'],
  ['over', 'Shift ←→'],
  ['line', '↑ ↓'],
  ['change', 'Shift ↑↓'],
  ['ends', 'Home End'],
  ['close', 'Esc'],
] as const;

function Shortcut({ name, keys }: { name: string; keys: string }): ReactNode {
  return (
    <div className="flex items-center justify-between gap-4">
      <dt>{name}</dt>
      <dd className="flex shrink-0 gap-1">
        {keys.split(' ').map((key) => (
          <kbd
            key={key}
            className="min-w-6 rounded-md border bg-sunken px-1.5 py-0.5 text-center font-sans text-xs"
          >
            {key}
          </kbd>
        ))}
      </dd>
    </div>
  );
}

export function ShortcutList(): ReactNode {
  const t = useTranslations();
  // Monaco chooses its keys by the same test.
  const isMac = navigator.userAgent.includes('Macintosh');
  return (
    <>
      <dl className="space-y-1.5 border-t pt-4">
        {SHORTCUTS.map(([name, keys, macKeys]) => (
          <Shortcut key={name} name={t(`editor.shortcuts.${name}`)} keys={isMac ? macKeys : keys} />
        ))}
      </dl>
      <h3 className="border-t pt-4 font-bold">{t('stepper.keys.title')}</h3>
      <dl className="space-y-1.5">
        {STEPPER_KEYS.map(([name, keys]) => (
          <Shortcut key={name} name={t(`stepper.keys.${name}`)} keys={keys} />
        ))}
      </dl>
    </>
  );
}
