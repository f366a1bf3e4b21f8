import type { AddressInfo } from 'node:net';
import { assetPath } from '@/judge/assets';
import { prepareFirstAdmin } from '@/lib/accounts/first-admin';
import { loadBuiltInProblems } from '@/lib/problems/built-in';
import { ChildWorker } from '@/lib/queue/child-worker';
import { executorFor } from '@/lib/queue/executor';
import { provideServices, type Services } from '@/lib/services';
import type { BuildSite } from '../commands/serve';
import { loadSettings, sandboxOptions } from '../environment';
import { banner } from './banner';
import { createServices } from './create-services';
import { listen } from './http';
import { startPages } from './pages';

export function createChildWorker({ settings, scheduler, log }: Services): ChildWorker | null {
  const { timeFactor, swiftRoot, workers: slots } = settings;
  if (slots === 0) return null;
  const options = { sandbox: sandboxOptions(settings), timeFactor, swiftRoot, slots };
  return new ChildWorker(assetPath('dist/worker.js'), options, scheduler, log);
}

async function loadProblems(services: Services): Promise<void> {
  await loadBuiltInProblems(
    services.db,
    assetPath('problems'),
    executorFor(services, null),
    (slug) => console.log(`Loading the problem ${slug}…`),
  );
  services.startUp.problemsLoaded = true;
}

export async function serve({
  dev,
  buildSite,
}: {
  dev: boolean;
  buildSite?: BuildSite;
}): Promise<void> {
  const settings = loadSettings();
  const http = await listen(settings, dev);
  const services = await createServices(settings);
  provideServices(services);
  const admin = await prepareFirstAdmin(services);
  await buildSite?.();

  const worker = createChildWorker(services);
  let stopping: Promise<void> | undefined;
  async function stop(): Promise<void> {
    http.server.close().closeAllConnections();
    await services.scheduler.stop();
    await worker?.stop();
    await services.db.$disconnect();
  }
  // Under npm, one Ctrl-C arrives twice: from the terminal, and passed on.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, () => void (stopping ??= stop()).finally(() => process.exit(0)));
  }

  try {
    console.log('Starting the site and the judge…');
    await Promise.all([
      worker?.start().then(() => loadProblems(services)),
      startPages(http, settings.host, dev),
    ]);
  } catch (error) {
    if (stopping) return;
    await (stopping = stop());
    throw error;
  }
  console.log(banner(services, (http.server.address() as AddressInfo).port, admin));
}
