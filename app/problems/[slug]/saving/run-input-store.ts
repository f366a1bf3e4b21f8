import type { Api } from '@/app/_client/api';
import { mergeList } from '@/lib/merge/list';
import type { Versions } from '@/lib/merge/merge';
import { KeptHere } from './kept-here';
import { Saver, type SaveState, type Server } from './saver';
import { ownerName } from './storage-names';
import { SyncedValue, type Unsent } from './synced-value';

/** Null stands for the samples. */
export type OwnInputs = string[] | null;

interface RunInputStoreOptions {
  api: Api;
  slug: string;
  samples: string[];
  accountId: string | null;
  /** 0 outside exams. */
  examId: number;
  onInputs: (inputs: OwnInputs) => void;
  onState: (state: SaveState) => void;
}

/** One account's inputs for runs, or a guest's. */
export class RunInputStore {
  private readonly inputs: SyncedValue<OwnInputs>;
  private readonly saver: Saver<'inputs', OwnInputs>;

  constructor(private readonly options: RunInputStoreOptions) {
    const { slug, accountId, examId, onInputs, onState } = options;
    this.inputs = new SyncedValue<OwnInputs>({
      key: `runInputs.${ownerName(accountId, examId)}.${slug}`,
      initial: null,
      merge: (versions) => this.merge(versions),
      onChange: onInputs,
    });
    const server = accountId ? this.serverFor(accountId) : null;
    this.saver = new Saver(new Map([['inputs', this.inputs]]), server, onState);
  }

  /** Without the server the samples stand in, and edits are merged when it is back. */
  async load(closed: AbortSignal): Promise<void> {
    this.saver.follow(closed);
    await this.saver.refresh();
    if (closed.aborted) return;
    for (const mine of this.takeStrays())
      this.save(this.merge({ base: null, mine, theirs: this.inputs.value }));
    this.options.onInputs(this.inputs.value);
  }

  save(inputs: OwnInputs): void {
    this.saver.edit('inputs', inputs);
    this.options.onInputs(this.inputs.value);
  }

  private merge({ base, mine, theirs }: Versions<OwnInputs>): OwnInputs {
    const { samples } = this.options;
    return mergeList({ base: base ?? samples, mine: mine ?? samples, theirs: theirs ?? samples });
  }

  /** What a guest made before signing in, and what release 0.1 kept as a bare list. */
  private takeStrays(): string[][] {
    const { slug, accountId, examId } = this.options;
    if (examId !== 0) return [];
    const bare = [accountId, 'guest'].map((owner) =>
      owner ? new KeptHere<string[]>(`inputs.${owner}.${slug}`).take() : null,
    );
    const asGuest = new KeptHere<Unsent<OwnInputs>>(`runInputs.guest.${slug}`);
    return [...bare, accountId && asGuest.take()?.value].filter((each) => Array.isArray(each));
  }

  private serverFor(account: string): Server<'inputs', OwnInputs> {
    const { api, slug, examId: exam } = this.options;
    const params = { slug };
    return {
      async read() {
        const { inputs, revision } = await api('GET /problems/{slug}/run-inputs', {
          params,
          query: { account, exam },
        });
        return new Map([['inputs', { value: inputs, revision }]]);
      },
      write: (_key, { value: inputs, revision }) =>
        api('PUT /problems/{slug}/run-inputs', {
          params,
          body: { inputs, revision, account, exam },
        }),
    };
  }
}
