import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { PlacedNode, TreeLayout } from './drawing/tree-layout';
import { NodeShape, Sheet } from './sheet';

export function Branches({ nodes }: TreeLayout): ReactNode {
  return nodes.slice(1).map(({ route, label, x, y }) => {
    const parent = nodes.find((each) => each.route === route.slice(0, -1));
    return (
      <path
        key={route}
        d={`M${parent?.x} ${parent?.y}L${x} ${y}`}
        strokeWidth={1.25}
        strokeDasharray={label === null ? '2 3' : undefined}
        className={label === null ? 'stroke-muted/50' : 'stroke-muted'}
      />
    );
  });
}

/** What a screen reader says of a tree. */
export function useTreeText(): (nodes: Pick<PlacedNode, 'route' | 'label'>[]) => string {
  const t = useTranslations('picture.spoken');
  return (nodes) => {
    const labels = new Map(
      nodes.flatMap(({ route, label }) => (label === null ? [] : [[route, label]])),
    );
    const families = [...labels].flatMap(([route, parent]) => {
      const [left, right] = ['0', '1'].map((side) => labels.get(route + side));
      if (left === undefined && right === undefined) return [];
      return t('children', { parent, left: left ?? t('none'), right: right ?? t('none') });
    });
    const whole = t('tree', { count: labels.size, root: labels.get('') ?? t('none') });
    return [whole, ...families].join(' ');
  };
}

export function TreePicture({
  layout,
  markedRoute,
}: {
  layout: TreeLayout;
  markedRoute?: string;
}): ReactNode {
  const textOf = useTreeText();
  const { nodes, nodeWidth, width, height } = layout;
  return (
    <Sheet spoken={textOf(nodes)} width={width} height={height}>
      <Branches {...layout} />
      {nodes.map(({ route, ...node }) => (
        <NodeShape
          key={route}
          {...node}
          part={[...route].join(' ')}
          width={nodeWidth}
          isMarked={route === markedRoute}
        />
      ))}
    </Sheet>
  );
}
