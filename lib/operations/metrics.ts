import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import { VERDICTS } from '@/judge/contract/verdict';
import { QUEUE_KINDS } from '../jobs/kinds';
import type { Services } from '../services';
import { readQueue } from './health-details';

export interface AnsweredRequest {
  method: string;
  route: string;
  status: number;
  elapsedMs: number;
}

export interface Metrics {
  contentType: string;
  countRequest(request: AnsweredRequest): void;
  /** In Prometheus's text format. */
  read(): Promise<string>;
}

type Described = (
  name: string,
  help: string,
) => { name: string; help: string; registers: Registry[] };

function countVerdicts({ scheduler }: Services, described: Described): void {
  const verdicts = new Counter({
    ...described('verdicts_total', 'Verdicts that this process stored'),
    labelNames: ['kind', 'verdict'],
  });
  const latency = new Histogram({
    ...described('verdict_seconds', 'From queueing a submission to storing its verdict'),
    labelNames: ['kind'],
    buckets: [0.1, 0.25, 0.5, 1, 2, 5, 10, 30, 60, 300],
  });
  // A series that starts at 1 shows no increase, and the first IE is the one to hear of.
  for (const verdict of VERDICTS) verdicts.inc({ kind: 'judge', verdict }, 0);
  scheduler.onJudged = ({ kind, verdict, elapsedMs }) => {
    verdicts.inc({ kind, verdict });
    latency.observe({ kind }, elapsedMs / 1000);
  };
}

/** Returns the function that brings the gauges up to date. */
function createGauges(
  { db, scheduler, streams }: Services,
  described: Described,
): () => Promise<void> {
  const jobs = new Gauge({
    ...described('jobs', 'Unfinished jobs'),
    labelNames: ['kind', 'state'],
  });
  const oldest = new Gauge({
    ...described('oldest_wait_seconds', 'The age of the oldest job that waits'),
    labelNames: ['kind'],
  });
  const workers = new Gauge(described('workers', 'Workers that have joined'));
  const slots = new Gauge(described('worker_slots', 'Jobs that the workers can run at once'));
  const open = new Gauge(described('event_streams', 'Open streams of events'));
  const readable = new Gauge(described('database_up', 'Whether the queue could be read'));

  return async () => {
    // The other figures matter most when the database is in trouble.
    const queue = await readQueue(db).catch(() => null);
    readable.set(queue ? 1 : 0);
    for (const kind of queue ? Object.keys(QUEUE_KINDS) : []) {
      const ofKind = queue?.find((group) => group.kind === kind);
      jobs.set({ kind, state: 'waiting' }, ofKind?.waiting ?? 0);
      jobs.set({ kind, state: 'running' }, ofKind?.running ?? 0);
      oldest.set({ kind }, (ofKind?.oldestWaitMs ?? 0) / 1000);
    }
    const offers = scheduler.workerCount > 0 ? scheduler.offers : [];
    workers.set(offers.length);
    slots.set(offers.reduce((sum, offer) => sum + offer.slots, 0));
    open.set(streams.size);
  };
}

export function createMetrics(services: Services): Metrics {
  const register = new Registry();
  const described: Described = (name, help) => ({
    name: `nemo_${name}`,
    help,
    registers: [register],
  });
  collectDefaultMetrics({ register });
  countVerdicts(services, described);
  const updateGauges = createGauges(services, described);
  const requests = new Histogram({
    ...described('http_request_seconds', 'From the start of a request to the end of its reply'),
    labelNames: ['method', 'route', 'status'],
    buckets: [0.005, 0.025, 0.1, 0.25, 1, 5, 30],
  });
  return {
    contentType: register.contentType,
    countRequest: ({ elapsedMs, ...labels }) => requests.observe(labels, elapsedMs / 1000),
    read: () => updateGauges().then(() => register.metrics()),
  };
}
