import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { excerpt } from '@/judge/contract/excerpt';
import { NODE_HEIGHT } from '../../pictures/cells';
import { NodeShape } from '../../pictures/sheet';
import type { ShownNode } from '../reading/nodes';
import { ChangeMark, Tag, TAG_HEIGHT } from './marks';

const LONGEST_TAG = 20;

/** From a node's centre to the top of its tag. */
export const ROOM_ABOVE = NODE_HEIGHT / 2 + TAG_HEIGHT + 4;

export function tagOf({ pointers }: ShownNode): string {
  return excerpt(pointers.join(', '), LONGEST_TAG);
}

/** For a screen reader: its value, the variables that point to it, and whether it changed. */
export function useNodeText(): (node: ShownNode) => string {
  const t = useTranslations('stepper');
  return ({ label, pointers, isChanged }) =>
    [label, pointers.length > 0 && `(${pointers.join(', ')})`, isChanged && t('isChanged')]
      .filter(Boolean)
      .join(' ');
}

interface PointedNodeProps {
  node: ShownNode;
  x: number;
  y: number;
  width: number;
  isTraced: boolean;
}

/** A node under the names of the variables that point to it. */
export function PointedNode({ node, x, y, width, isTraced }: PointedNodeProps): ReactNode {
  const box = { x: x - width / 2, y: y - NODE_HEIGHT / 2, width, height: NODE_HEIGHT };
  return (
    <>
      <NodeShape
        {...{ x, y, width }}
        label={node.label}
        isMarked={isTraced}
        isDimmed={node.isDimmed}
        part={`${node.id}`}
      />
      {node.isNamed && (
        <rect {...box} rx={NODE_HEIGHT / 2} fill="none" strokeWidth={3} className="stroke-mark" />
      )}
      {node.isChanged && <ChangeMark {...box} rx={NODE_HEIGHT / 2} />}
      {node.pointers.length > 0 && (
        <Tag x={x} y={y - ROOM_ABOVE + TAG_HEIGHT / 2} text={tagOf(node)} />
      )}
    </>
  );
}
