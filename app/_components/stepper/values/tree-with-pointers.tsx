import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { cellWidthOf, NODE_HEIGHT } from '../../pictures/cells';
import { NodeShape, Sheet } from '../../pictures/sheet';
import { Branches, useTreeText } from '../../pictures/tree-picture';
import type { ShownTree } from '../reading/nodes';
import { TAG_HEIGHT, widthOfTag } from './marks';
import { PointedNode, tagOf, useNodeText } from './pointed-node';

/** An input's tree, spread out to make room for the tags. */
const ROOM_BESIDE = 14;
const TALLER = 1.25;
const LEAST_MARGIN = 16;

export function TreeWithPointers({
  layout,
  nodes,
  traced,
}: ShownTree & { traced?: number }): ReactNode {
  const t = useTranslations('stepper');
  const [textOf, treeText] = [useNodeText(), useTreeText()];
  const nodeWidth = cellWidthOf([nodes.map(({ label }) => label)], NODE_HEIGHT);
  const halfTagOf = (label: string | null) => widthOfTag(tagOf(nodes[Number(label)])) / 2;
  const tagged = layout.nodes.filter(({ label }) => nodes[Number(label)].pointers.length > 0);
  const toPartTags = tagged.flatMap((one) =>
    tagged
      .filter(({ x, y }) => y === one.y && x > one.x)
      .map((other) => (halfTagOf(one.label) + halfTagOf(other.label) + 2) / (other.x - one.x)),
  );
  const wider = Math.max((nodeWidth + ROOM_BESIDE) / layout.nodeWidth, ...toPartTags);
  const left = Math.max(
    LEAST_MARGIN,
    ...layout.nodes.map(({ x, label }) => halfTagOf(label) - x * wider),
  );
  const placed = layout.nodes.map(({ x, y, ...place }) => ({
    ...place,
    node: nodes[Number(place.label)],
    x: left + x * wider,
    y: TAG_HEIGHT + y * TALLER,
  }));
  const width = Math.max(
    left + layout.width * wider,
    ...placed.map(({ x, label }) => x + halfTagOf(label)),
  );
  const spoken = treeText(
    placed.map(({ route, node }) => ({
      route,
      label: node.isRepeated ? t('spoken.backTo', { node: node.label }) : textOf(node),
    })),
  );
  return (
    <>
      <Sheet spoken={spoken} width={width} height={TAG_HEIGHT + layout.height * TALLER}>
        <Branches {...layout} nodes={placed} />
        {placed.map(({ route, node, x, y }) =>
          node.isRepeated ? (
            <g key={route}>
              <NodeShape {...{ x, y }} width={nodeWidth} label={null} part={`${node.id}`} />
              <text x={x} y={y} dy="0.35em" className="pointer-events-none fill-ink text-[14px]">
                {node.label}
              </text>
            </g>
          ) : (
            <PointedNode
              key={route}
              {...{ node, x, y }}
              width={nodeWidth}
              isTraced={node.id === traced}
            />
          ),
        )}
      </Sheet>
      {nodes.some(({ isRepeated }) => isRepeated) && (
        <p className="max-w-64 text-xs text-muted">{t('sharedNode')}</p>
      )}
    </>
  );
}
