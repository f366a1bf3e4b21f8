import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { PreferredViewToggle } from '../pictures/view-toggle';
import { Pickable } from './pickable';
import { labelOfNode, quoteOf } from './reading/nodes';
import type { Key } from './reading/places';
import type { RecordedRun } from './reading/recorded-run';
import { RETURNED, type Scene, type ShownVariable } from './reading/scene';
import type { Travel } from './use-travel';
import { Entries } from './values/entries';
import { IndexedGrid } from './values/indexed-grid';
import { IndexedRow } from './values/indexed-row';
import { ListPicture } from './values/list-picture';
import { CHANGED_TEXT } from './values/marks';
import { TreeWithPointers } from './values/tree-with-pointers';

interface Context {
  run: RecordedRun;
  travel: Travel;
}

/** A variable's name, with its value if that needs no picture. It leads to the last change. */
function Chip({ run, travel, shown }: Context & { shown: ShownVariable }): ReactNode {
  const t = useTranslations('stepper');
  const { variable, names, cell, value, isChanged } = shown;
  const { step } = travel.position;
  const node = value.kind === 'node' && typeof cell === 'number' && run.objectAt(step, cell);
  const returned = t('returned', { name: run.frameAt(step)?.name ?? '' });
  return (
    <button
      type="button"
      title={t('lastChange')}
      disabled={!variable}
      onClick={() => variable && travel.traceVariable(variable)}
      className={clsx(
        'max-w-full rounded-md px-2 py-1 text-left font-mono text-xs wrap-anywhere whitespace-pre-wrap enabled:hover:outline enabled:hover:outline-accent',
        isChanged ? CHANGED_TEXT : 'bg-sunken',
      )}
    >
      {names.map((name) => (name === RETURNED ? returned : name)).join(', ')}
      {'text' in value && (
        <>
          {' '}
          {variable && '= '}
          <b>{value.text}</b>
        </>
      )}
      {node && (
        <>
          {' '}
          → <b>{labelOfNode(node)}</b>
        </>
      )}
      {isChanged && <span className="sr-only"> {t('isChanged')}</span>}
    </button>
  );
}

function PicturedVariable({ run, travel, shown }: Context & { shown: ShownVariable }): ReactNode {
  const { names, cell, value, traced, variable } = shown;
  const [name] = names;

  function trace(keys: Key[], label = keys.map((key) => `[${key}]`).join('')): void {
    if (typeof cell === 'number' && keys.length > 0)
      travel.tracePlace({ id: cell, keys }, name + label);
    else if (variable) travel.traceVariable(variable);
  }

  function picture(): ReactNode {
    switch (value.kind) {
      case 'array':
      case 'string':
        return (
          <Pickable name={name} onPick={(path) => trace(path)}>
            <IndexedRow {...value} traced={traced} />
          </Pickable>
        );
      case 'grid':
        return (
          <Pickable name={name} onPick={(path) => trace(path)}>
            <IndexedGrid {...value} traced={traced} />
          </Pickable>
        );
      case 'set':
      case 'map':
      case 'record': {
        const pick = ([index]: number[]) => {
          const entry = value.entries[index];
          if (!entry) return trace([]);
          const labels = {
            set: ` ∋ ${entry.text}`,
            map: `[${entry.name}]`,
            record: `.${entry.name}`,
          };
          trace([entry.key], labels[value.kind]);
        };
        return (
          <Pickable name={name} onPick={pick} describe={(part) => part.textContent}>
            <Entries {...value} traced={traced} />
          </Pickable>
        );
      }
    }
  }
  return (
    <figure aria-label={name} className="flex max-w-full min-w-0 flex-col items-start gap-1">
      <Chip run={run} travel={travel} shown={shown} />
      {picture()}
    </figure>
  );
}

function Nodes({ run, travel, scene }: Context & { scene: Scene }): ReactNode {
  const t = useTranslations('stepper');
  const { chains, trees, tracedNode } = scene;
  const pick = ([id]: number[]) => {
    const node = run.objectAt(travel.position.step, id);
    if (node) travel.tracePlace({ id, keys: [] }, quoteOf(run, travel.position.step, id));
  };
  const pickable = { onPick: pick, describe: (part: Element) => part.textContent };
  return (
    <>
      {chains.length > 0 && (
        <Pickable name={t('lists')} {...pickable}>
          <ListPicture chains={chains} traced={tracedNode} />
        </Pickable>
      )}
      {trees.map((tree, index) => (
        <Pickable key={index} name={t('tree')} {...pickable}>
          <TreeWithPointers {...tree} traced={tracedNode} />
        </Pickable>
      ))}
    </>
  );
}

function isPictured({ value }: ShownVariable): boolean {
  return !('text' in value) && value.kind !== 'node';
}

export function Variables({ scene, ...context }: Context & { scene: Scene }): ReactNode {
  const t = useTranslations('stepper');
  const keyOf = ({ names }: ShownVariable) => names[0];
  return (
    <section aria-label={t('variables')} className="relative min-w-0 space-y-4">
      <div className="absolute -top-1.5 right-0">
        <PreferredViewToggle />
      </div>
      {scene.groups.map(({ frame, variables }, index) => (
        <div key={index} className="space-y-2">
          <h3 className="caption truncate pr-16 pb-1">
            {frame.depth > 0 ? t('variablesOf', { name: frame.name }) : t('globals')}
          </h3>
          <div className="flex flex-wrap items-start gap-1 empty:hidden">
            {variables.map(
              (shown) =>
                isPictured(shown) || <Chip key={keyOf(shown)} {...context} shown={shown} />,
            )}
            {variables.length === 0 && <p className="text-xs text-muted">{t('noVariables')}</p>}
          </div>
          <div className="flex flex-wrap items-start gap-x-5 gap-y-2 empty:hidden">
            {index === 0 && <Nodes {...context} scene={scene} />}
            {variables.filter(isPictured).map((shown) => (
              <PicturedVariable key={keyOf(shown)} {...context} shown={shown} />
            ))}
          </div>
        </div>
      ))}
      {scene.hasUnset && <p className="text-xs text-muted">{t('unset')}</p>}
    </section>
  );
}
