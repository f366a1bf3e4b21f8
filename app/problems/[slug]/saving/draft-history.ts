import { type Api, ApiError } from '@/app/_client/api';
import type { LanguageId } from '@/judge/contract/language';
import { MAX_DRAFT_VERSIONS } from '@/lib/base/limits';
import type { Draft, DraftVersion, DraftVersionToKeep } from '@/lib/schemas';
import { KeptHere } from './kept-here';
import { ownerName } from './storage-names';

type SetAside = DraftVersion & Pick<DraftVersionToKeep, 'reason'>;

const isSame = (one: Draft, other: Draft) =>
  one.language === other.language && one.source === other.source;

/** Code that was set aside. It waits in the browser, newest first, until the server has it. */
export class DraftHistory {
  private readonly unsent: KeptHere<SetAside[]>;
  /** Too large for the server, so they stay here. */
  private readonly refused = new Set<string>();

  constructor(
    private readonly api: Api,
    private readonly slug: string,
    private readonly accountId: string | null,
    private readonly examId: number,
  ) {
    this.unsent = new KeptHere(`versions.${ownerName(accountId, examId)}.${slug}`);
  }

  get here(): SetAside[] {
    return this.unsent.read() ?? [];
  }

  keep({ language, source }: Draft, reason: SetAside['reason']): void {
    if (source.trim() !== '')
      this.add({ language, source, reason, keptAt: new Date().toISOString() });
  }

  adoptGuests(): void {
    const versions = new KeptHere<SetAside[]>(`versions.guest.${this.slug}`).take() ?? [];
    for (const version of versions.toReversed()) this.add(version);
  }

  async send(account: string): Promise<void> {
    for (const version of this.here.toReversed()) {
      const { language, source, reason } = version;
      if (this.refused.has(source)) continue;
      try {
        await this.api('POST /problems/{slug}/drafts/history', {
          params: { slug: this.slug },
          body: { language, source, reason, account, exam: this.examId },
        });
      } catch (error) {
        if (!(error instanceof ApiError && [413, 422].includes(error.status))) throw error;
        this.refused.add(source);
        continue;
      }
      const left = this.here.filter((each) => !isSame(each, version) || each.reason !== reason);
      this.unsent.write(left.length > 0 ? left : null);
    }
  }

  /** Newest first. Without the server it gives what is here, and why there is no more. */
  async list(language: LanguageId): Promise<{ versions: DraftVersion[]; error?: unknown }> {
    const here = this.here.filter((version) => version.language === language);
    if (!this.accountId) return { versions: here };
    try {
      const { items } = await this.api('GET /problems/{slug}/drafts/history', {
        params: { slug: this.slug },
        query: { language, account: this.accountId, exam: this.examId },
      });
      const others = items.filter((item) => !here.some((version) => isSame(version, item)));
      return { versions: [...here, ...others] };
    } catch (error) {
      return { versions: here, error };
    }
  }

  private add(version: SetAside): void {
    const versions = [version, ...this.here.filter((other) => !isSame(other, version))];
    const surplus = versions
      .filter(({ language, reason }) => language === version.language && reason === version.reason)
      .slice(MAX_DRAFT_VERSIONS);
    this.unsent.write(versions.filter((each) => !surplus.includes(each)));
  }
}
