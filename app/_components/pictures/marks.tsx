// How a difference is marked: by shape as well as by colour.
import clsx from 'clsx';
import type { ReactNode } from 'react';

/** A frame with a folded corner, as a grid's cells get. */
export const FAULT_FRAME =
  'relative outline-2 -outline-offset-2 outline-fault after:absolute after:top-0 after:right-0 after:size-3 after:rounded-tr-[inherit] after:bg-fault after:[clip-path:polygon(0_0,100%_0,100%_100%)]';

/** A second ring, since a node has no corner. */
export const FAULT_RING = 'border-fault! outline-2 outline-offset-2 outline-fault';

/** Stands where only the other answer has something. */
export function Gap({ isRound = false }: { isRound?: boolean }): ReactNode {
  return (
    <div
      className={clsx(
        'size-7.5 border-2 border-dashed border-fault',
        isRound ? 'rounded-full' : 'rounded',
      )}
    />
  );
}
