import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { GraphLayout } from './drawing/graph-layout';
import { NodeShape, Sheet } from './sheet';

export function Edges({ edges }: GraphLayout): ReactNode {
  return (
    <>
      <path
        d={edges.map(({ path }) => path).join('')}
        fill="none"
        strokeWidth={1.25}
        className="stroke-muted"
      />
      <path d={edges.map(({ arrowhead }) => arrowhead).join('')} className="fill-muted" />
      <g
        textAnchor="middle"
        strokeWidth={7}
        strokeLinejoin="round"
        paintOrder="stroke"
        className="fill-ink stroke-surface font-mono text-xs"
      >
        {edges.map(({ label, x, y }, index) => (
          <text key={index} x={x} y={y} dy="0.35em">
            {label}
          </text>
        ))}
      </g>
    </>
  );
}

export function GraphPicture({ layout }: { layout: GraphLayout }): ReactNode {
  const t = useTranslations('picture.spoken');
  const { nodes, edges, radius, isDirected, width, height } = layout;
  const kind = isDirected ? 'directed' : 'undirected';
  const listed = edges.map(
    ({ from, to, label }) => t('edge', { kind, from, to }) + (label && ` (${label})`),
  );
  const spoken = t('graph', {
    kind,
    nodes: nodes.map(({ number }) => number).join(', '),
    edges: listed.join('; ') || t('none'),
  });
  return (
    <Sheet spoken={spoken} width={width} height={height}>
      <Edges {...layout} />
      {nodes.map(({ number, x, y }) => (
        <NodeShape
          key={number}
          x={x}
          y={y}
          width={2 * radius}
          height={2 * radius}
          label={`${number}`}
        />
      ))}
    </Sheet>
  );
}
