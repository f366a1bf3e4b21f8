'use client';

import clsx from 'clsx';
import type { ReactNode } from 'react';
import { lazyPart } from '@/app/_components/lazy-part';
import type { SampleReplaysProps } from './sample-replays';

const SampleReplays = lazyPart(async () => (await import('./sample-replays')).SampleReplays);

/** The replay of each sample, in the statement. Room is kept for it, so that the text holds still. */
export function Illustration(props: SampleReplaysProps): ReactNode {
  return (
    <div
      className={clsx(
        'card flex flex-col justify-center p-3',
        props.isPlaced ? 'min-h-77' : 'min-h-15.5',
      )}
    >
      <SampleReplays {...props} />
    </div>
  );
}
