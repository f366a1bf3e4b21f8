import { LRUCache } from 'lru-cache';
import type { ReactNode } from 'react';
import { Markdown } from '@/app/_components/markdown';

/** Bounded by the length of the texts. Maths makes their elements many times as large. */
const parsed = new LRUCache<string, { elements: ReactNode }>({
  maxSize: 200_000,
  sizeCalculation: (_value, key) => key.length,
});

/** Parsing would be a quarter of the page's cost, and a whole class reads the same text. */
export function StatementText({ slug, children }: { slug: string; children: string }): ReactNode {
  const key = `${slug} ${children}`;
  const kept = parsed.get(key) ?? { elements: Markdown({ slug, children }) };
  parsed.set(key, kept);
  return kept.elements;
}
