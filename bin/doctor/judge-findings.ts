import { messageOf } from '@/judge/host/setup-error';
import { createJudge } from '@/judge/judge';
import { LANGUAGES } from '@/judge/languages';
import { openSandbox } from '@/judge/sandbox/open-sandbox';
import type { Settings } from '@/lib/base/settings';
import { sandboxOptions } from '../environment';
import type { Finding } from './findings';

/** The CPU time of `timeSieve` on the kind of machine for which the built-in limits were chosen. */
const USUAL_SIEVE_MS = 100;

/** By what a back end said as it failed. A cause that is not here gets no advice, rather than a guess. */
const FIXES: [RegExp, string][] = [
  [/needs Linux/, 'run Nemo Judge on Linux, or in a Linux container'],
  [
    /cannot build the supervisor/,
    'mend that compiler; on Debian or Ubuntu: sudo apt install --reinstall gcc libc6-dev linux-libc-dev binutils',
  ],
  [/not installed|no C compiler/, 'sudo scripts/setup.sh'],
  [/^Landlock/, 'use Linux 6.1 or later, with Landlock among its security modules'],
  [
    /^bwrap: .*(?:namespace|[ug]id map|RTM_NEW)/,
    'allow user namespaces; on Ubuntu 24.04: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0',
  ],
  [
    /supervisor:? (?:EACCES|Permission denied)/,
    'set NEMO_CACHE_DIR to a folder from which programs may run',
  ],
];

function fixFor(reason: string): string | undefined {
  return FIXES.find(([pattern]) => pattern.test(reason))?.[1];
}

export async function* judgeFindings(settings: Settings): AsyncGenerator<Finding> {
  const passedOver: Finding[] = [];
  const sandbox = await openSandbox(sandboxOptions(settings), (name, detail) =>
    passedOver.push({ state: 'lack', subject: name, detail, fix: fixFor(detail) }),
  ).catch(messageOf);
  yield* passedOver;
  if (typeof sandbox === 'string') {
    yield { state: 'fault', subject: 'Sandbox', detail: sandbox };
    return;
  }
  try {
    yield { state: 'ok', subject: 'Sandbox', detail: sandbox.name };
    const fetchBlob = () => Promise.reject(new Error('A self-test needs no stored data'));
    for (const status of (await createJudge({ ...settings, sandbox, fetchBlob })).languages) {
      const subject = LANGUAGES.find(({ id }) => id === status.id)?.name ?? status.id;
      yield status.available
        ? { state: 'ok', subject, detail: status.version }
        : { state: 'lack', subject, detail: status.reason, fix: status.fix };
    }
  } finally {
    await sandbox.close();
  }
}

function timeSieve(): number {
  const before = process.cpuUsage();
  const isComposite = new Uint8Array(20_000_000);
  for (let prime = 2; prime * prime < isComposite.length; prime++) {
    if (isComposite[prime]) continue;
    for (let multiple = prime * prime; multiple < isComposite.length; multiple += prime)
      isComposite[multiple] = 1;
  }
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

export function speedFinding({ timeFactor }: Settings): Finding {
  const slowness = Math.min(...Array.from({ length: 5 }, timeSieve)) / USUAL_SIEVE_MS;
  const suggested = Math.max(1, Math.round(slowness));
  const detail = `NEMO_TIME_FACTOR is ${timeFactor}, and ${suggested} suits this machine`;
  return suggested > timeFactor
    ? { state: 'lack', subject: 'Speed', detail, fix: `set NEMO_TIME_FACTOR=${suggested}` }
    : { state: 'ok', subject: 'Speed', detail };
}
