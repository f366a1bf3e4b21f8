import { availableParallelism } from 'node:os';
import path from 'node:path';
import { z } from 'zod';
import { LANGUAGE_IDS, type LanguageId } from '@/judge/contract/language';
import { SetupError } from '@/judge/host/setup-error';
import { SANDBOX_NAMES, type SandboxName } from '@/judge/sandbox/sandbox';
import { isPasswordLengthValid, PASSWORD_LENGTH } from './credentials';

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;

export interface Settings {
  port: number;
  host: string;
  /** The origin that people open, when a proxy stands in front. */
  publicUrl: string | undefined;
  dataDir: string;
  cacheDir: string;
  adminPassword: string | undefined;
  /** 0 lifts the limit. */
  submissionsPerMinute: number;
  /** For each address. 0 lifts the limit. */
  signUpsPerHour: number;
  workers: number;
  /** Whether accepted code is searched for a failing input, too. */
  searchesAfterAc: boolean;
  /** Whether a new site gets the whole course, and not only its first problems. */
  startsWithCourse: boolean;
  timeFactor: number;
  sandbox: SandboxName | undefined;
  swiftRoot: string | undefined;
  /** The only ones that this machine offers, if not all that it has. */
  onlyLanguages: LanguageId[] | undefined;
  /** Of PostgreSQL. Without it, the database is SQLite in the data folder. */
  databaseUrl: string | undefined;
  redisUrl: string | undefined;
  /** Daily backups of SQLite. 0 makes none. */
  backupsKept: number;
  logLevel: (typeof LOG_LEVELS)[number];
  /** Without it, there are no metrics. */
  metricsToken: string | undefined;
}

function wholeNumber(max: number) {
  const error = `must be a whole number from 0 to ${max}`;
  return z.coerce.number({ error }).int({ error }).min(0, { error }).max(max, { error });
}

function isBareOrigin(text: string): boolean {
  const url = URL.parse(text);
  return url !== null && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`;
}

const environmentSchema = z.object({
  PORT: wholeNumber(65_535).default(3000),
  NEMO_HOST: z.string().default('127.0.0.1'),
  NEMO_PUBLIC_URL: z
    .string()
    .refine(isBareOrigin, 'must be a URL with no path, such as https://judge.example.org')
    .transform((url) => new URL(url).origin)
    .optional(),
  NEMO_DATA_DIR: z.string().optional(),
  NEMO_CACHE_DIR: z.string().optional(),
  NEMO_ADMIN_PASSWORD: z
    .string()
    .refine(
      isPasswordLengthValid,
      `must have ${PASSWORD_LENGTH.min} to ${PASSWORD_LENGTH.max} characters`,
    )
    .optional(),
  NEMO_SUBMISSIONS_PER_MINUTE: wholeNumber(1_000_000).default(30),
  NEMO_SIGN_UPS_PER_HOUR: wholeNumber(1_000_000).default(500),
  NEMO_WORKERS: wholeNumber(1024).default(availableParallelism()),
  NEMO_SEARCH_AFTER_AC: z.stringbool({ error: 'must be on or off' }).default(true),
  NEMO_COURSE: z.stringbool({ error: 'must be on or off' }).default(true),
  NEMO_TIME_FACTOR: z.coerce
    .number({ error: 'must be a number from 0.1 to 100' })
    .refine((factor) => factor >= 0.1 && factor <= 100, 'must be a number from 0.1 to 100')
    .default(1),
  NEMO_SANDBOX: z.enum(SANDBOX_NAMES, `must be one of ${SANDBOX_NAMES.join(', ')}`).optional(),
  NEMO_SWIFT_ROOT: z.string().optional(),
  NEMO_LANGUAGES: z
    .string()
    .transform((list) =>
      list
        .toLowerCase()
        .split(/[\s,]+/)
        .filter(Boolean),
    )
    .pipe(
      z.array(
        z.enum(LANGUAGE_IDS, `must list only these, with commas: ${LANGUAGE_IDS.join(', ')}`),
      ),
    )
    .optional(),
  DATABASE_URL: z
    .url({
      protocol: /^postgres(ql)?$/,
      error: 'must be a URL such as postgres://user:password@host/name, or unset for SQLite',
    })
    .optional(),
  REDIS_URL: z
    .url({ protocol: /^rediss?$/, error: 'must be a URL such as redis://:password@host:6379' })
    .optional(),
  NEMO_BACKUPS_KEPT: wholeNumber(1000).default(7),
  NEMO_LOG_LEVEL: z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`).default('info'),
  NEMO_METRICS_TOKEN: z
    .string()
    .regex(/^[!-~]{16,}$/, 'must have 16 or more ASCII characters, and no spaces')
    .optional(),
});

export const SETTING_NAMES = Object.keys(environmentSchema.shape);

/** An empty variable counts as unset. */
export function parseSettings(
  environment: Record<string, string | undefined>,
  defaults: Pick<Settings, 'dataDir' | 'cacheDir'>,
): Settings {
  const given = Object.entries(environment).filter(([, value]) => value?.trim());
  const { data, error } = environmentSchema.safeParse(Object.fromEntries(given));
  if (error) throw new SetupError(`${String(error.issues[0].path[0])} ${error.issues[0].message}.`);
  return {
    port: data.PORT,
    host: data.NEMO_HOST,
    publicUrl: data.NEMO_PUBLIC_URL,
    dataDir: path.resolve(data.NEMO_DATA_DIR ?? defaults.dataDir),
    cacheDir: path.resolve(data.NEMO_CACHE_DIR ?? defaults.cacheDir),
    adminPassword: data.NEMO_ADMIN_PASSWORD,
    submissionsPerMinute: data.NEMO_SUBMISSIONS_PER_MINUTE,
    signUpsPerHour: data.NEMO_SIGN_UPS_PER_HOUR,
    workers: data.NEMO_WORKERS,
    searchesAfterAc: data.NEMO_SEARCH_AFTER_AC,
    startsWithCourse: data.NEMO_COURSE,
    timeFactor: data.NEMO_TIME_FACTOR,
    sandbox: data.NEMO_SANDBOX,
    swiftRoot: data.NEMO_SWIFT_ROOT && path.resolve(data.NEMO_SWIFT_ROOT),
    onlyLanguages: data.NEMO_LANGUAGES,
    databaseUrl: data.DATABASE_URL,
    redisUrl: data.REDIS_URL,
    backupsKept: data.NEMO_BACKUPS_KEPT,
    logLevel: data.NEMO_LOG_LEVEL,
    metricsToken: data.NEMO_METRICS_TOKEN,
  };
}
