// Each text is rendered once. Its HTML is stored under a hash of the text, whoever saved it.
import { readFileSync } from 'node:fs';
import { setImmediate, setTimeout } from 'node:timers/promises';
import chunk from 'lodash/chunk.js';
import { hashOf } from '@/judge/host/hash';
import { splitClues } from '../base/clues';
import { Refusal } from '../base/refusal';
import type { Database } from '../db/database';
import { inThread, THREAD_FILE } from '../threads/in-thread';
import { asPlainText, imagePath, MAX_HTML_MB, RENDER_SECONDS, withImages } from './html';

/** After an upgrade, a reader may come before the HTML. Past this, they get the plain text. */
const READER_WAITS_MS = 5000;

const PROBLEMS_AT_ONCE = 20;

type Part = 'statement' | 'editorial' | 'clues';
type Texts = { locale: string } & Record<Part, string>;

/** What is rendered of one language's texts. Each clue is rendered alone, as it is shown. */
export function partsOf({ statement, editorial, clues }: Texts): [Part, string][] {
  const parts: [Part, string][] = [
    ['statement', statement],
    ['editorial', editorial],
    ...splitClues(clues).map((clue): [Part, string] => ['clues', clue]),
  ];
  return parts.filter(([, markdown]) => markdown !== '');
}

/** The thread's file names its parts by their content, so a new renderer has new keys. */
let renderer: string | undefined;

function keyOf(markdown: string): string {
  renderer ??= hashOf(readFileSync(THREAD_FILE));
  return hashOf(renderer + markdown);
}

/** By key. A whole class may open a problem before its statement is rendered. */
const underWay = new Map<string, Promise<string | null>>();

async function store(db: Database, key: string, html: string | null): Promise<string | null> {
  const select = { key: true };
  await db.renderedText.upsert({ where: { key }, create: { key, html }, update: { html }, select });
  return html;
}

function renderAndStore(db: Database, markdown: string): Promise<string | null> {
  const key = keyOf(markdown);
  const rendering =
    underWay.get(key) ??
    inThread('markdown', markdown, RENDER_SECONDS)
      .then((html) => store(db, key, html))
      .finally(() => underWay.delete(key));
  underWay.set(key, rendering);
  return rendering;
}

/** For a text that must be kept whatever it holds. Null if it passes a limit. */
export async function renderOnce(db: Database, markdown: string): Promise<string | null> {
  if (markdown === '') return '';
  const stored = await db.renderedText.findUnique({ where: { key: keyOf(markdown) } });
  return stored ? stored.html : renderAndStore(db, markdown);
}

/** A stored text, as the site shows it. */
export async function htmlOf(db: Database, slug: string, markdown: string): Promise<string> {
  const late = setTimeout(READER_WAITS_MS, null, { ref: false });
  const html = await Promise.race([renderOnce(db, markdown), late]);
  if (html === null) return asPlainText(markdown);
  return withImages(html, (name) => `/api/v1${imagePath(slug, name)}`);
}

/** Call it before saving them. It refuses a new text that passes a limit. */
export async function renderTexts(db: Database, texts: Texts[]): Promise<void> {
  for (const text of texts) {
    for (const [part, markdown] of partsOf(text)) {
      const key = keyOf(markdown);
      if ((await db.renderedText.count({ where: { key } })) > 0) continue;
      const html = await inThread('markdown', markdown, RENDER_SECONDS);
      if (html === null) {
        const params = { part, locale: text.locale, seconds: RENDER_SECONDS, limitMb: MAX_HTML_MB };
        throw new Refusal(422, 'textTooComplex', { params });
      }
      await store(db, key, html);
    }
  }
}

/** Renders what an upgrade has left without HTML, and deletes the HTML that no text has any more. */
export async function renderStoredTexts(db: Database, signal?: AbortSignal): Promise<void> {
  const keysOf = async (where: { html?: null }) =>
    (await db.renderedText.findMany({ where, select: { key: true } })).map(({ key }) => key);
  const known = new Set(await keysOf({}));
  // It may have been the host that was too slow.
  const failed = new Set(await keysOf({ html: null }));
  const unused = new Set(known);
  const ids = (await db.problem.findMany({ select: { id: true } })).map(({ id }) => id);
  for (const some of chunk(ids, PROBLEMS_AT_ONCE)) {
    // SQLite answers at once, so requests would otherwise wait for all of this.
    await setImmediate();
    const texts = await db.problemText.findMany({ where: { problemId: { in: some } } });
    for (const [, markdown] of texts.flatMap(partsOf)) {
      if (signal?.aborted) return;
      const key = keyOf(markdown);
      unused.delete(key);
      if (failed.has(key)) await renderAndStore(db, markdown);
      else if (!known.has(key)) await renderOnce(db, markdown);
    }
  }
  for (const key of unused) await db.renderedText.deleteMany({ where: { key } });
}
