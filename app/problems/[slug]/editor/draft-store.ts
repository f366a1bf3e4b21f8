import { type Api, ApiError } from '@/app/_client/api';
import { recall, remember } from '@/app/_client/browser-storage';
import { LANGUAGE_IDS, type LanguageId } from '@/judge/contract/language';
import type { Draft } from '@/lib/api/schemas';
import type { Page } from '@/lib/paging';

const TYPING_PAUSE_MS = 800;
const RETRY_MS = 10_000;
const GUEST = 'guest';

export type SaveState = 'saving' | 'saved' | 'savedHere' | 'signedOut' | 'unsaved';

/**
 * One account's drafts of one problem. Each edit goes to the browser at once and to the server after
 * a pause. The browser keeps only what the server lacks, so no code lingers on a shared computer.
 * All tabs send from that one outbox, so a stale tab has nothing old to send.
 */
export class DraftStore {
  private readonly sources = new Map<LanguageId, string>();
  /** What the browser's storage had no room for. */
  private readonly unkept = new Map<LanguageId, string>();
  private state: SaveState | null = null;
  private otherTabs: BroadcastChannel | undefined;
  private timer: number | undefined;
  /** One request at a time, so that an older draft never overtakes a newer one. */
  private sending = Promise.resolve();

  /** Hears of edits that were made in another tab. */
  onEditedElsewhere: (draft: Draft) => void = () => {};

  constructor(
    private readonly api: Api,
    private readonly slug: string,
    private readonly accountId: string | null,
    private readonly onState: (state: SaveState) => void,
  ) {}

  /** The language of the draft that was edited last. */
  get latestLanguage(): LanguageId | undefined {
    return [...this.sources.keys()].at(0);
  }

  /** Reads the drafts, and follows the other tabs until `closed`. */
  async load(closed: AbortSignal): Promise<void> {
    closed.throwIfAborted();
    this.followOtherTabs(closed);
    // The outbox is read first: another tab may empty it while the server's answer is on its way.
    const kept = this.keptFor(this.accountId);
    for (const { language, source } of kept) this.sources.set(language, source);
    if (this.accountId) {
      const { items } = await this.api<Page<Draft>>('GET', `/problems/${this.slug}/drafts`);
      for (const { language, source } of items)
        if (!this.sources.has(language)) this.sources.set(language, source);
    }
    if (kept.length > 0) this.sendSoon();
  }

  sourceOf(language: LanguageId): string | undefined {
    return this.sources.get(language);
  }

  /** Hands over what was typed before signing in. The caller saves it under the account. */
  takeGuestDrafts(): Draft[] {
    const drafts = this.accountId ? this.keptFor(null) : [];
    for (const { language } of drafts) remember(this.keyOf(null, language), null);
    return drafts;
  }

  save({ language, source }: Draft): void {
    // Showing another tab's edit comes back here.
    if (source === this.sources.get(language)) return;
    this.sources.set(language, source);
    const key = this.keyOf(this.accountId, language);
    if (remember(key, source)) this.unkept.delete(language);
    else {
      remember(key, null);
      this.unkept.set(language, source);
    }
    this.otherTabs?.postMessage({ language, source });
    this.sendSoon();
  }

  flush(): void {
    window.clearTimeout(this.timer);
    if (!this.accountId) return;
    this.sending = this.sending
      .then(() => this.sendOutbox())
      .catch((error: unknown) => {
        const isSignedOut = error instanceof ApiError && error.status === 401;
        this.reportKept(isSignedOut ? 'signedOut' : 'savedHere');
        this.flushAfter(RETRY_MS);
      });
  }

  private followOtherTabs(closed: AbortSignal): void {
    this.otherTabs = new BroadcastChannel(`drafts.${this.accountId ?? GUEST}.${this.slug}`);
    this.otherTabs.onmessage = ({ data: draft }: MessageEvent<Draft>) => {
      this.sources.set(draft.language, draft.source);
      this.unkept.delete(draft.language);
      this.onEditedElsewhere(draft);
    };
    closed.addEventListener('abort', () => this.otherTabs?.close());
  }

  private report(state: SaveState): void {
    this.state = state;
    this.onState(state);
  }

  private reportKept(state: SaveState): void {
    this.report(this.unkept.size > 0 ? 'unsaved' : state);
  }

  private sendSoon(): void {
    if (!this.accountId) return this.reportKept('savedHere');
    // A warning stays until a save has worked, rather than blink with every key.
    if (this.state !== 'signedOut' && this.state !== 'unsaved') this.report('saving');
    this.flushAfter(TYPING_PAUSE_MS);
  }

  private flushAfter(delayMs: number): void {
    window.clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.flush(), delayMs);
  }

  private unsentOf(language: LanguageId): string | null {
    return this.unkept.get(language) ?? recall(this.keyOf(this.accountId, language));
  }

  private async sendOutbox(): Promise<void> {
    for (const language of LANGUAGE_IDS) {
      const source = this.unsentOf(language);
      if (source === null) continue;
      await this.api('PUT', `/problems/${this.slug}/drafts`, {
        body: { language, source, account: this.accountId },
      });
      if (this.unsentOf(language) !== source) continue;
      remember(this.keyOf(this.accountId, language), null);
      this.unkept.delete(language);
    }
    if (LANGUAGE_IDS.some((language) => this.unsentOf(language) !== null))
      this.flushAfter(TYPING_PAUSE_MS);
    else if (this.state) this.report('saved');
  }

  private keptFor(accountId: string | null): Draft[] {
    return LANGUAGE_IDS.flatMap((language) => {
      const source = recall(this.keyOf(accountId, language));
      return source === null ? [] : { language, source };
    });
  }

  private keyOf(accountId: string | null, language: LanguageId): string {
    return `draft.${accountId ?? GUEST}.${this.slug}.${language}`;
  }
}
