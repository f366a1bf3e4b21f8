import type { Queries } from '../db/database';
import { noWorkerFor } from './fault-reasons';
import { canRun, type JobRow, MAX_ATTEMPTS } from './job-rows';
import type { Outcomes } from './outcomes';

const REVIEWS_BEFORE_GIVING_UP = 5;

/** Jobs that none of the workers can run. With no worker at all, submissions simply wait for one. */
async function findStranded(db: Queries, languagesOfWorkers: string[][]): Promise<JobRow[]> {
  const waiting = {
    leasedBy: null,
    submissionId: languagesOfWorkers.length === 0 ? null : undefined,
  };
  const needs = (await db.job.groupBy({ by: ['needs'], where: waiting }))
    .map((group) => group.needs)
    .filter((each) => !languagesOfWorkers.some((languages) => canRun(languages, each)));
  return db.job.findMany({
    where: { ...waiting, needs: { in: needs } },
    orderBy: { createdAt: 'asc' },
    take: 2000,
  });
}

/** Gives up on jobs that no worker has been able to run for a while. */
export class StrandedJobs {
  private timesSeen = new Map<string, number>();

  constructor(
    private readonly db: Queries,
    private readonly outcomes: Outcomes,
  ) {}

  async review(languagesOfWorkers: string[][]): Promise<void> {
    const stranded = await findStranded(this.db, languagesOfWorkers);
    this.timesSeen = new Map(stranded.map(({ id }) => [id, (this.timesSeen.get(id) ?? 0) + 1]));
    for (const row of stranded) {
      if (Number(this.timesSeen.get(row.id)) < REVIEWS_BEFORE_GIVING_UP) continue;
      await this.outcomes.fail({ ...row, attempts: MAX_ATTEMPTS - 1 }, noWorkerFor(row.needs));
      this.outcomes.announce(row);
    }
  }
}
