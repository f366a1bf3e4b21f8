import type { Api } from '@/app/_client/api';
import { recall, remember } from '@/app/_client/browser-storage';
import { MAX_RUN_INPUTS } from '@/lib/api/limits';

const EDITING_PAUSE_MS = 600;

/** Null stands for the samples. */
export type OwnInputs = string[] | null;

function recallInputs(key: string): OwnInputs | undefined {
  const json = recall(key);
  return json === null ? undefined : (JSON.parse(json) as OwnInputs);
}

/** One account's inputs for runs. As with drafts, the browser keeps only what the server lacks. */
export class RunInputStore {
  private readonly path: string;
  private readonly key: string;
  private readonly guestKey: string;
  private unsent: { inputs: OwnInputs; isKeptHere: boolean } | null = null;
  private timer: number | undefined;
  /** One request at a time, so that older inputs never overtake newer ones. */
  private sending = Promise.resolve();

  constructor(
    private readonly api: Api,
    slug: string,
    private readonly accountId: string | null,
    private readonly onUnsaved: (isUnsaved: boolean) => void,
  ) {
    this.path = `/problems/${slug}/run-inputs`;
    this.guestKey = `inputs.guest.${slug}`;
    this.key = accountId ? `inputs.${accountId}.${slug}` : this.guestKey;
  }

  /** What was made before signing in joins what the account has. */
  async load(): Promise<OwnInputs> {
    if (!this.accountId) return recallInputs(this.key) ?? null;
    // Without the server the samples stand in, and Run says that it cannot be reached.
    const stored = await this.api<{ inputs: OwnInputs }>('GET', this.path).catch(() => null);
    const keptHere = recallInputs(this.key);
    const mine = keptHere === undefined ? (stored?.inputs ?? null) : keptHere;
    const asGuest = stored && recallInputs(this.guestKey);
    const inputs = asGuest
      ? [...new Set([...(mine ?? []), ...asGuest])].slice(0, MAX_RUN_INPUTS)
      : mine;
    if (stored) remember(this.guestKey, null);
    if (asGuest || keptHere !== undefined) this.save(inputs);
    return inputs;
  }

  save(inputs: OwnInputs): void {
    const isKeptHere = remember(this.key, JSON.stringify(inputs));
    if (!isKeptHere) remember(this.key, null);
    if (!this.accountId) return this.onUnsaved(!isKeptHere);
    this.unsent = { inputs, isKeptHere };
    window.clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.flush(), EDITING_PAUSE_MS);
  }

  flush(): void {
    this.sending = this.sending.then(() => this.sendUnsent());
  }

  private async sendUnsent(): Promise<void> {
    const { unsent } = this;
    if (!unsent) return;
    try {
      await this.api('PUT', this.path, {
        body: { inputs: unsent.inputs, account: this.accountId },
      });
    } catch {
      return this.onUnsaved(!unsent.isKeptHere);
    }
    this.onUnsaved(false);
    if (this.unsent !== unsent) return;
    this.unsent = null;
    remember(this.key, null);
  }
}
