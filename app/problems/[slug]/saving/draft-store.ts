import { type Api, ApiError } from '@/app/_client/api';
import { recall, remember } from '@/app/_client/browser-storage';
import { LANGUAGE_IDS, type LanguageId } from '@/judge/contract/language';
import type { Versions } from '@/lib/merge/merge';
import { mergeText } from '@/lib/merge/text';
import type { Draft, DraftVersion, ProblemDetail, SavedDraft } from '@/lib/schemas';
import { DraftHistory } from './draft-history';
import { KeptHere } from './kept-here';
import { Saver, type SaveState, type Server } from './saver';
import { ownerName } from './storage-names';
import { SyncedValue, type Unsent } from './synced-value';

/** A connection that has died in silence would otherwise be “saving” for minutes. */
const SAVE_TIMEOUT_MS = 30_000;

interface DraftStoreOptions {
  api: Api;
  problem: Pick<ProblemDetail, 'slug' | 'starters' | 'languages'>;
  accountId: string | null;
  /** 0 outside exams. */
  examId: number;
  onState: (state: SaveState) => void;
  /** The languages whose history has a conflict that nobody has looked at. */
  onConflicts: (languages: LanguageId[]) => void;
}

/** As the editor holds it. */
const withPlainLineEnds = (source: string) => source.replace(/\r\n?/g, '\n');

/** One account's drafts of one problem, or a guest's. */
export class DraftStore {
  readonly history: DraftHistory;
  private readonly drafts = new Map<LanguageId, SyncedValue<string>>();
  private readonly saver: Saver<LanguageId, string>;
  private readonly editedHere = new Set<LanguageId>();
  /** As the server last listed them. */
  private listed: SavedDraft[] = [];

  /** Hears of edits that were made in another tab or on another computer. */
  onEditedElsewhere: (draft: Draft) => void = () => {};

  constructor(private readonly options: DraftStoreOptions) {
    const { api, problem, accountId, examId, onState } = options;
    this.history = new DraftHistory(api, problem.slug, accountId, examId);
    for (const language of LANGUAGE_IDS) {
      const draft = new SyncedValue({
        key: `code.${this.nameOf(accountId, language)}`,
        initial: this.starterOf(language),
        merge: (versions) => this.merge(language, versions),
        onChange: (source) => this.onEditedElsewhere({ language, source }),
      });
      this.drafts.set(language, draft);
    }
    this.saver = new Saver(this.drafts, accountId ? this.serverFor(accountId) : null, onState);
  }

  /** The languages that have a draft, those edited last first. */
  get languages(): LanguageId[] {
    const recent = [...this.editedHere, ...this.listed.map(({ language }) => language)];
    const unsent = LANGUAGE_IDS.filter((language) => this.drafts.get(language)?.isUnsent);
    return [...new Set([...unsent, ...recent])];
  }

  /** Reads the drafts, and follows other tabs and computers until `closed`. */
  async load(closed: AbortSignal): Promise<void> {
    closed.throwIfAborted();
    this.saver.follow(closed);
    if (!(await this.saver.refresh())) throw new Error('The drafts could not be read');
    closed.throwIfAborted();
    // Code of unknown origin may be from before an exam.
    if (this.options.examId === 0) this.adoptStrays();
    this.reportConflicts();
    if (this.history.here.length > 0) void this.saver.refresh();
  }

  sourceOf(language: LanguageId): string {
    return this.drafts.get(language)?.value ?? '';
  }

  starterOf(language: LanguageId): string {
    return withPlainLineEnds(this.options.problem.starters[language] ?? '');
  }

  save({ language, source }: Draft): void {
    // Showing an edit from elsewhere comes back here.
    if (source === this.sourceOf(language)) return;
    this.editedHere.add(language);
    this.saver.edit(language, source);
  }

  /** Puts code that is being replaced into the history. */
  keep(draft: Draft): void {
    this.history.keep(draft, 'replaced');
  }

  /** The person has seen these versions, so they need pointing out no longer. */
  settle(conflicts: DraftVersion[]): void {
    if (conflicts.length === 0) return;
    for (const conflict of conflicts.toReversed()) this.keep(conflict);
    this.listed = this.listed.map((draft) =>
      conflicts.some(({ language }) => language === draft.language)
        ? { ...draft, hasConflict: false }
        : draft,
    );
    this.reportConflicts();
    void this.saver.refresh();
  }

  /** Where edits overlap, code that is being written on this page stays, and else the server's. */
  private merge(language: LanguageId, versions: Versions<string>): string {
    const { value, conflicts } = mergeText(versions);
    if (conflicts.length === 0) return value;
    const { mine, theirs } = versions;
    const [stays, goes] = this.editedHere.has(language) ? [mine, theirs] : [theirs, mine];
    this.setAside({ language, source: goes });
    return stays;
  }

  private adoptStrays(): void {
    if (this.options.accountId) this.history.adoptGuests();
    for (const language of LANGUAGE_IDS)
      for (const source of this.takeStrays(language)) this.adopt({ language, source });
  }

  /** Code of unknown origin has nothing in common with the draft to merge from. */
  private adopt({ language, source }: Draft): void {
    const [current, starter] = [this.sourceOf(language), this.starterOf(language)];
    if (source === current || source === starter) return;
    if (current === starter) this.saver.edit(language, source);
    else this.setAside({ language, source });
  }

  /** What a guest typed before signing in, and what release 0.1 kept as bare text. */
  private takeStrays(language: LanguageId): string[] {
    const { accountId } = this.options;
    const asGuest = new KeptHere<Unsent<string>>(`code.${this.nameOf(null, language)}`);
    const bare = [...new Set([accountId, null])].map((owner) => {
      const key = `draft.${this.nameOf(owner, language)}`;
      const source = recall(key);
      remember(key, null);
      return source;
    });
    return [...bare, accountId && asGuest.take()?.value].filter((each) => typeof each === 'string');
  }

  private setAside(draft: Draft): void {
    this.history.keep(draft, 'conflict');
    this.reportConflicts();
  }

  private reportConflicts(): void {
    const conflicts = [
      ...this.listed.filter(({ hasConflict }) => hasConflict),
      ...this.history.here.filter(({ reason }) => reason === 'conflict'),
    ];
    this.options.onConflicts([...new Set(conflicts.map(({ language }) => language))]);
  }

  private nameOf(accountId: string | null, language: LanguageId): string {
    return `${ownerName(accountId, this.options.examId)}.${this.options.problem.slug}.${language}`;
  }

  private serverFor(account: string): Server<LanguageId, string> {
    const { api, problem, examId: exam } = this.options;
    const params = { slug: problem.slug };
    return {
      sendFirst: () => this.history.send(account),
      read: async () => {
        const { items } = await api('GET /problems/{slug}/drafts', {
          params,
          query: { account, exam },
        });
        this.listed = items;
        this.reportConflicts();
        return new Map(
          this.listed.map(({ language, source, revision }) => [
            language,
            { value: withPlainLineEnds(source), revision },
          ]),
        );
      },
      async write(language, { value: source, revision }) {
        try {
          await api(
            'PUT /problems/{slug}/drafts',
            { params, body: { language, source, revision, account, exam } },
            { signal: AbortSignal.timeout(SAVE_TIMEOUT_MS) },
          );
        } catch (error) {
          if (!(error instanceof ApiError)) throw error;
          const name = problem.languages.find(({ id }) => id === language)?.name ?? language;
          throw new ApiError(error.status, `${name}: ${error.message}`);
        }
      },
    };
  }
}
