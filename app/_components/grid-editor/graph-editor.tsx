import clsx from 'clsx';
import { Plus, RotateCw, Trash2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useMemo, useState } from 'react';
import type { Graph, TupleStructure } from '@/judge/contract/input/structure';
import type { Value } from '@/judge/contract/value';
import { Button } from '../button';
import { countNodes } from '../pictures/drawing/draw-input';
import { isLegibleGraph, layOutGraph } from '../pictures/drawing/graph-layout';
import { Edges } from '../pictures/graph-picture';
import { NODE_COLOURS } from '../pictures/palette';
import { stepFrom } from './edits';
import { edgeBetween, withNeighbour, withoutNode } from './node-edits';
import type { PartProps } from './part';
import { TableEditor } from './table-editors';

type GraphProps = PartProps & { graph: Graph };

/** A press selects a node, and a press on another joins the two. */
function NodesEditor({ name, structure, items, path, editing, graph }: GraphProps): ReactNode {
  const t = useTranslations('gridEditor');
  const [picked, pick] = useState<number | null>(null);
  const { input } = editing;
  const [index] = path;
  const edges = items as Value[][];
  const count = countNodes(graph, input);
  const layout = useMemo(() => layOutGraph(edges, count, graph), [edges, count, graph]);
  const { nodes, radius, width, height } = layout;
  const node = nodes.find(({ number }) => number === picked)?.number;

  function join(from: number, to: number): void {
    const edge = edgeBetween([from, to], edges, structure.item as TupleStructure);
    // Sorted edges, or ends that are in order, have only one place to be.
    const isArranged = structure.order ?? (structure.item as TupleStructure).order;
    if (isArranged) editing.resize(path, [...edges, edge]);
    else editing.propose(path, [...edges, edge]);
    pick(null);
  }

  function remove(number: number): void {
    editing.adopt(withoutNode(input, index, number));
    pick(null);
  }

  return (
    <div role="group" aria-label={t('nodes', { name })} className="max-w-full space-y-1">
      <div className="overflow-x-auto">
        <div style={{ width, height }} className="relative">
          <svg aria-hidden width={width} height={height}>
            <Edges {...layout} />
          </svg>
          {nodes.map(({ number, x: left, y: top }) => (
            <button
              key={number}
              type="button"
              aria-label={t('node', { number })}
              aria-pressed={number === node}
              onClick={() => {
                if (node === undefined) pick(number);
                else if (node === number) pick(null);
                else join(node, number);
              }}
              style={{ ...NODE_COLOURS, left, top, width: 2 * radius, height: 2 * radius }}
              className={clsx(
                'absolute -translate-1/2 rounded-full border border-muted/40 font-mono text-sm font-medium',
                number === node && 'ring-3 ring-accent',
              )}
            >
              {number}
            </button>
          ))}
        </div>
      </div>
      <div className="flex flex-wrap">
        {graph.nodes.min < graph.nodes.max && (
          <>
            <Button
              variant="quiet"
              icon={Plus}
              disabled={node === undefined || stepFrom(count, graph.nodes, 1) === null}
              onClick={() => node !== undefined && editing.adopt(withNeighbour(input, index, node))}
            >
              {t('addNeighbour')}
            </Button>
            <Button
              variant="quiet"
              icon={Trash2}
              disabled={node === undefined || stepFrom(count, graph.nodes, -1) === null}
              onClick={() => node !== undefined && remove(node)}
            >
              {t('removeNode')}
            </Button>
          </>
        )}
        {!graph.simple && !graph.acyclic && (
          <Button
            variant="quiet"
            icon={RotateCw}
            disabled={node === undefined}
            onClick={() => node !== undefined && join(node, node)}
          >
            {t('addLoop')}
          </Button>
        )}
      </div>
    </div>
  );
}

/** The picture of a graph, while it is small enough to read, beside the table of its edges. */
export function GraphEditor(props: GraphProps): ReactNode {
  const t = useTranslations('gridEditor.columns');
  const { structure, items, path, editing, graph } = props;
  const count = countNodes(graph, editing.input);
  // Otherwise a removed edge stays removed, even if that breaks a rule: another can then take its place.
  const followsNodes =
    structure.size.equals && structure.size.equals.name === graph.nodes.equals?.name;
  return (
    <div className="flex flex-wrap items-start gap-x-6 gap-y-2">
      {count > 0 && isLegibleGraph(count, items.length) && <NodesEditor {...props} />}
      <TableEditor
        {...props}
        noun="edge"
        headings={graph.directed ? [t('from'), t('to')] : ['u', 'v']}
        onRemove={followsNodes ? undefined : (rest) => editing.put(path, rest)}
      />
    </div>
  );
}
