import { networkInterfaces } from 'node:os';
import { ADMIN_NAME } from '@/lib/accounts/accounts';
import type { FirstAdmin } from '@/lib/accounts/first-admin';
import { describePostgres } from '@/lib/db/database';
import { languageStatus } from '@/lib/jobs/availability';
import type { Services } from '@/lib/services';
import { COMMAND, isCheckout } from '../environment';

const EVERY_ADDRESS = ['0.0.0.0', '::'];

function urlOf(host: string, port: number): string {
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}

function describeLanguages(services: Services): string[] {
  return services.languages.flatMap(({ id, name }) => {
    const status = languageStatus(services, id);
    if (!status) return [];
    return status.available
      ? `${name} (${status.version})`
      : `${name} is off, ${status.reason}. Fix: ${status.fix}`;
  });
}

function describeAdmin(admin: FirstAdmin, url: string, token: string | null): string {
  if (admin === 'invited') return `Open this one-time link: ${url}/setup?token=${token}`;
  if (admin === 'created')
    return `Sign in as "${ADMIN_NAME}" with the password in NEMO_ADMIN_PASSWORD.`;
  return `Sign in as usual. Locked out? ${COMMAND} user passwd NAME`;
}

function describeNetwork(host: string, port: number): string {
  if (/^(127\.|localhost$|::1$)/.test(host)) {
    return `This machine only. To admit others: NEMO_HOST=0.0.0.0 ${isCheckout ? 'npm start' : 'nemo-judge serve'}`;
  }
  const outward = Object.values(networkInterfaces())
    .flat()
    .flatMap((entry) => (entry?.family === 'IPv4' && !entry.internal ? entry.address : []));
  const addresses = EVERY_ADDRESS.includes(host) && outward.length > 0 ? outward : [host];
  return `Other machines can open ${addresses.map((address) => urlOf(address, port)).join(' or ')}`;
}

export function banner(services: Services, port: number, admin: FirstAdmin): string {
  const { host, dataDir, databaseUrl, redisUrl, publicUrl } = services.settings;
  const url = urlOf(EVERY_ADDRESS.includes(host) ? '127.0.0.1' : host, port);
  const rows: Record<string, string[]> = {
    Sandbox: [
      services.scheduler.offers.at(0)?.sandbox ??
        'None: with NEMO_WORKERS=0, nothing is judged here.',
    ],
    Languages: describeLanguages(services),
    Data: [databaseUrl ? describePostgres(databaseUrl) : dataDir],
    Queue: redisUrl
      ? [`Redis at ${new URL(redisUrl).host}. Add a machine with: nemo-judge worker`]
      : [],
    Admin: [describeAdmin(admin, publicUrl ?? url, services.startUp.setupToken)],
    Network: [publicUrl ? `People open ${publicUrl}` : describeNetwork(host, port)],
  };
  const lines = Object.entries(rows).flatMap(([label, values]) =>
    values.map((value, index) => `  ${(index === 0 ? label : '').padEnd(11)}${value}`),
  );
  return ['', `Nemo Judge is ready at ${url}`, '', ...lines, '', 'Ctrl-C stops it.'].join('\n');
}
