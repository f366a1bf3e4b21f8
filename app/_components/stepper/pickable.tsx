import './stepper.css';
import { useTranslations } from 'next-intl';
import { type KeyboardEvent, type MouseEvent, type ReactNode, useState } from 'react';
import type { Path } from '../pictures/drawing/differences';

const PARTS = '[data-part]:not(:has([data-part]))';
const ARROWS: Partial<Record<string, [across: number, down: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function pathOf(part: Element | null | undefined): Path {
  if (!part) return [];
  const own = part.getAttribute('data-part')?.split(' ').filter(Boolean).map(Number) ?? [];
  return [...pathOf(part.parentElement?.closest('[data-part]')), ...own];
}

function nearestInNextRow(parts: Element[], from: Element, down: number): Element | undefined {
  const { x, y } = from.getBoundingClientRect();
  const distances = parts.map((part) => {
    const box = part.getBoundingClientRect();
    const ahead = (box.y - y) * down;
    return ahead > box.height / 2 ? ahead * 1000 + Math.abs(box.x - x) : Infinity;
  });
  const least = Math.min(...distances);
  return least < Infinity ? parts[distances.indexOf(least)] : undefined;
}

interface PickableProps {
  name: string;
  /** The path is empty for the picture as a whole. A click brings its event. */
  onPick: (path: Path, click?: MouseEvent) => void;
  /** For a screen reader. */
  describe?: (part: Element, path: Path) => string;
  children: ReactNode;
}

/**
 * Lets the parts of a picture be chosen by pointer or by keyboard, with one stop for Tab. A part has its
 * indices in `data-part`, and its path goes on from that of the part around it.
 */
export function Pickable({ name, onPick, describe, children }: PickableProps): ReactNode {
  const t = useTranslations('stepper');
  const [spoken, setSpoken] = useState('');

  function onKeyDown(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const cursor = event.currentTarget.querySelector('[data-cursor]');
    const parts = [...event.currentTarget.querySelectorAll(PARTS)];
    const arrow = ARROWS[event.key];
    if (event.key === 'Enter' || event.key === ' ') onPick(pathOf(cursor));
    else if (arrow && parts.length > 0 && event.target === event.currentTarget) {
      const [across, down] = arrow;
      const moved =
        cursor &&
        (down ? nearestInNextRow(parts, cursor, down) : parts[parts.indexOf(cursor) + across]);
      const next = moved ?? cursor ?? parts[0];
      cursor?.removeAttribute('data-cursor');
      next.setAttribute('data-cursor', '');
      next.scrollIntoView({ block: 'nearest', inline: 'nearest' });
      const path = pathOf(next);
      const text = (next.firstChild ?? next).textContent || next.textContent;
      setSpoken(describe?.(next, path) ?? `${path.map((index) => `[${index}]`).join('')} ${text}`);
    } else return;
    event.preventDefault();
    event.stopPropagation();
  }

  function onClick(event: MouseEvent): void {
    // Text can still be selected and copied.
    const selection = getSelection();
    if (selection?.toString() && selection.containsNode(event.target as Node, true)) return;
    onPick(pathOf((event.target as Element).closest('[data-part]')), event);
  }

  return (
    <div
      role="group"
      aria-label={t('pick', { name })}
      tabIndex={0}
      onKeyDown={onKeyDown}
      onClick={onClick}
      className="pickable relative max-w-full min-w-0 cursor-pointer rounded-md"
    >
      {children}
      <span aria-live="polite" className="sr-only">
        {spoken}
      </span>
    </div>
  );
}
