import type { Api } from '@/app/_client/api';
import { recall, remember } from '@/app/_client/browser-storage';
import { LANGUAGE_IDS, type LanguageId } from '@/judge/contract/language';
import type { Draft } from '@/lib/api/schemas';
import type { Page } from '@/lib/paging';

const TYPING_PAUSE_MS = 800;
const RETRY_MS = 10_000;
const GUEST = 'guest';

export type SaveState = 'saving' | 'saved' | 'savedHere' | 'unsaved';

/**
 * One account's drafts of one problem. Each edit goes to the browser at once and to the server after
 * a pause. The browser keeps only what the server lacks, so no code lingers on a shared computer.
 */
export class DraftStore {
  private readonly sources = new Map<LanguageId, string>();
  private readonly unsent = new Set<LanguageId>();
  private keptHere = true;
  private timer: number | undefined;
  /** One request at a time, so that an older draft never overtakes a newer one. */
  private sending = Promise.resolve();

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

  async load(): Promise<void> {
    if (this.accountId) {
      const { items } = await this.api<Page<Draft>>('GET', `/problems/${this.slug}/drafts`);
      for (const { language, source } of items) this.sources.set(language, source);
    }
    for (const draft of this.keptFor(this.accountId)) this.save(draft);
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
    this.sources.set(language, source);
    this.keptHere = remember(this.keyOf(this.accountId, language), source);
    if (!this.accountId) return this.onState(this.keptHere ? 'savedHere' : 'unsaved');
    this.unsent.add(language);
    this.onState('saving');
    this.flushAfter(TYPING_PAUSE_MS);
  }

  flush(): void {
    window.clearTimeout(this.timer);
    this.sending = this.sending
      .then(() => this.sendUnsent())
      .catch(() => {
        this.onState(this.keptHere ? 'savedHere' : 'unsaved');
        this.flushAfter(RETRY_MS);
      });
  }

  private flushAfter(delayMs: number): void {
    window.clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.flush(), delayMs);
  }

  private async sendUnsent(): Promise<void> {
    for (const language of [...this.unsent]) {
      const source = this.sources.get(language);
      await this.api('PUT', `/problems/${this.slug}/drafts`, {
        body: { language, source, account: this.accountId },
      });
      const key = this.keyOf(this.accountId, language);
      // Another tab may have kept a newer one meanwhile.
      if (recall(key) === source) remember(key, null);
      if (this.sources.get(language) === source) this.unsent.delete(language);
      if (this.unsent.size === 0) this.onState('saved');
    }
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
