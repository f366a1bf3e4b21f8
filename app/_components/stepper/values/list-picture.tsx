import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { cellWidthOf, NODE_HEIGHT } from '../../pictures/cells';
import { arrowheadOf, type Point } from '../../pictures/drawing/curves';
import { Sheet } from '../../pictures/sheet';
import type { Chain } from '../reading/nodes';
import { widthOfTag } from './marks';
import { PointedNode, ROOM_ABOVE, tagOf, useNodeText } from './pointed-node';

const ARROW = 22;
const STOP_ARROW = 10;
const MARGIN = 6;
/** An arrow back to a node that is drawn already runs here, under the rows. */
const ROOM_BELOW = NODE_HEIGHT / 2 + 20;
const ROW_HEIGHT = ROOM_ABOVE + ROOM_BELOW;

/** Each node's centre. A long tag pushes its node along. */
function placeNodes(chains: Chain[], nodeWidth: number): Map<number, Point> {
  const centres = new Map<number, Point>();
  for (const [row, { nodes }] of chains.entries()) {
    let [x, tagEnd] = [MARGIN - nodeWidth / 2 - ARROW, 0];
    for (const node of nodes) {
      const half = node.pointers.length > 0 ? widthOfTag(tagOf(node)) / 2 : 0;
      x = Math.max(x + nodeWidth + ARROW, tagEnd + half + 2);
      tagEnd = x + half;
      centres.set(node.id, { x, y: row * ROW_HEIGHT + ROOM_ABOVE + 1 });
    }
  }
  return centres;
}

/** Out to the right, along the underside of the target's row, and up into it. */
function routeBack(from: Point, to: Point, nodeWidth: number): Point[] {
  const [turn, under] = [from.x + nodeWidth / 2 + ARROW / 2, to.y + ROOM_BELOW - 4];
  return [
    { x: from.x + nodeWidth / 2, y: from.y },
    { x: turn, y: from.y },
    { x: turn, y: under },
    { x: to.x, y: under },
    { x: to.x, y: to.y + NODE_HEIGHT / 2 + 1 },
  ];
}

/** A row for each run of nodes, so a half-reversed list is two. A circle or a shared tail is an arrow back. */
export function ListPicture({ chains, traced }: { chains: Chain[]; traced?: number }): ReactNode {
  const t = useTranslations();
  const textOf = useNodeText();
  const all = chains.flatMap(({ nodes }) => nodes);
  const nodeWidth = cellWidthOf([all.map(({ label }) => label)], NODE_HEIGHT);
  const centres = placeNodes(chains, nodeWidth);
  const centreOf = (id: number) => centres.get(id) ?? { x: 0, y: 0 };

  const ends = chains.map(({ nodes, end, links }) => {
    const last = centreOf(nodes[nodes.length - 1].id);
    const isEnd = typeof end === 'string' && (links?.at(-1) ?? null) === null;
    return { x: last.x + nodeWidth / 2 + ARROW, y: last.y, text: isEnd ? end : '' };
  });
  /** The nodes that lead to null, and have another node where that would be written. */
  const stops = chains.flatMap(({ nodes, links }) =>
    nodes.slice(0, -1).flatMap(({ id }, index) => (links?.[index] === null ? centreOf(id) : [])),
  );
  const routes = chains.flatMap(({ nodes, end, links }, row) =>
    nodes.map(({ id }, index): Point[] => {
      const [from, next] = [centreOf(id), nodes.at(index + 1)];
      const target = links ? links[index] : (next?.id ?? end);
      const across = (...xs: number[]) => xs.map((x) => ({ x, y: from.y }));
      const edge = nodeWidth / 2 + 2;
      if (typeof target !== 'number') {
        if (!next) return across(from.x + edge, ends[row].x - 2);
        return [1, STOP_ARROW].map((down) => ({ x: from.x, y: from.y + NODE_HEIGHT / 2 + down }));
      }
      const to = centreOf(target);
      if (target === next?.id) return across(from.x + edge, to.x - edge);
      if (links && target === nodes[index - 1]?.id) return across(from.x - edge, to.x + edge);
      return routeBack(from, to, nodeWidth);
    }),
  );
  const spoken = chains.map(({ nodes, end, links }) => {
    if (links) {
      const arrows = nodes.map((node, index) => {
        const to = all.find(({ id }) => id === links[index])?.label ?? 'null';
        return t('replayParts.spoken.link', { from: textOf(node), to });
      });
      return t('picture.spoken.list', { count: nodes.length, cells: arrows.join(', ') });
    }
    const target = all.find(({ id }) => id === end);
    const last = target ? t('stepper.spoken.backTo', { node: target.label }) : end;
    return t('picture.spoken.list', {
      count: nodes.length,
      cells: [...nodes.map(textOf), last].join(', '),
    });
  });
  const width = Math.max(
    ...ends.map(
      ({ x }, row) =>
        x + (typeof chains[row].end === 'string' ? chains[row].end.length : 0) * 7.5 + MARGIN,
    ),
    ...all.map((node) => centreOf(node.id).x + widthOfTag(tagOf(node)) / 2),
  );
  return (
    <Sheet spoken={spoken.join('. ')} width={width} height={chains.length * ROW_HEIGHT}>
      <path
        d={routes.map((points) => `M${points.map(({ x, y }) => `${x} ${y}`).join('L')}`).join('')}
        fill="none"
        strokeWidth={1.25}
        strokeLinejoin="round"
        className="stroke-muted"
      />
      <path d={routes.map(arrowheadOf).join('')} className="fill-muted" />
      {ends.map(({ x, y, text }) => (
        <text key={y} x={x + 1} y={y} dy="0.35em" textAnchor="start" className="fill-muted text-xs">
          {text}
        </text>
      ))}
      {stops.map(({ x, y }) => (
        <text key={x} x={x} y={y + ROOM_BELOW - 1} className="fill-muted text-[11px]">
          null
        </text>
      ))}
      {all.map((node) => (
        <PointedNode
          key={node.id}
          node={node}
          {...centreOf(node.id)}
          width={nodeWidth}
          isTraced={node.id === traced}
        />
      ))}
    </Sheet>
  );
}
