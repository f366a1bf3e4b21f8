'use client';

import clsx from 'clsx';
import { X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { Dialog as RadixDialog } from 'radix-ui';
import type { ReactNode } from 'react';
import { IconButton } from './button';

interface DialogProps {
  title: string;
  description: string;
  wide?: boolean;
  onClose: () => void;
  children: ReactNode;
}

/** Open for as long as it is rendered. A stray click outside does not close it and lose its text. */
export function Dialog({ title, description, wide, onClose, children }: DialogProps): ReactNode {
  const t = useTranslations('common');
  return (
    <RadixDialog.Root open onOpenChange={onClose}>
      <RadixDialog.Portal>
        <RadixDialog.Overlay className="fixed inset-0 z-40 grid place-items-center overflow-y-auto bg-black/50 p-4">
          <RadixDialog.Content
            onInteractOutside={(event) => event.preventDefault()}
            className={clsx(
              'card relative w-full min-w-0 space-y-4 p-6 shadow-xl *:nth-last-2:mb-0',
              wide ? 'max-w-4xl' : 'max-w-md',
            )}
          >
            <header className="space-y-1 pr-8">
              <RadixDialog.Title className="text-lg font-bold">{title}</RadixDialog.Title>
              <RadixDialog.Description className="text-sm text-muted">
                {description}
              </RadixDialog.Description>
            </header>
            {children}
            <IconButton
              label={t('close')}
              icon={X}
              onClick={onClose}
              className="absolute top-4 right-4"
            />
          </RadixDialog.Content>
        </RadixDialog.Overlay>
      </RadixDialog.Portal>
    </RadixDialog.Root>
  );
}
