// `problem.yaml`. Real packages mix the keys of both versions, so either is read from any.
import { z } from 'zod';
import { Refusal } from '../refusal';
import { readLines } from '../uploads/archive';
import { readSettingsFile } from '../uploads/settings-file';
import { type Package, unsupported } from './package';

export const FORMAT_VERSION = '2025-09';
const FILE = 'problem.yaml';
const ORIGIN_CHARACTERS = 200;
const DOMJUDGE_FILE_BYTES = 4096;

const scalar = z.union([z.string(), z.number(), z.boolean()]).transform(String);
const amount = z.coerce.number().positive().nullish();

/** A list, or in the legacy version one string with spaces. */
export const words = z
  .union([z.array(scalar), scalar.transform((text) => text.split(/\s+/).filter(Boolean))])
  .nullish();

const metadataSchema = z.looseObject({
  problem_format_version: scalar.nullish(),
  type: words,
  name: z.union([scalar, z.record(z.string(), scalar)]).nullish(),
  uuid: scalar.nullish(),
  keywords: words,
  validation: words,
  validator_flags: words,
  languages: words,
  allow_file_writing: z.boolean().nullish(),
  constants: z.record(z.string(), z.unknown()).nullish(),
  limits: z
    .object({
      time_limit: amount,
      time_resolution: amount,
      time_multiplier: amount,
      time_multipliers: z.object({ ac_to_time_limit: amount }).nullish(),
      memory: amount,
    })
    .nullish(),
});

/** Keys of the format that only describe a problem. */
const DESCRIPTIVE =
  /^(?:version|author|credits|source|source_url|license|rights_owner|embargo_until|grading|scoring)$/;

export interface Metadata {
  isLegacy: boolean;
  /** By language code. A name with none is under the empty string. */
  names: Partial<Record<string, string>>;
  uuid: string | undefined;
  keywords: string[];
  origin: string | null;
  validation: string | undefined;
  validatorFlags: string[];
  memoryMb: number | undefined;
  seconds: number | undefined;
  /** With no time limit, it is the slowest accepted time × `multiplier`, rounded up to a step. */
  timing: { multiplier: number; stepSeconds: number };
}

function refuseWhatWeMisjudge(found: Package, yaml: z.output<typeof metadataSchema>): void {
  for (const kind of [...(yaml.type ?? []), ...(yaml.validation ?? [])]) {
    if (kind === 'interactive' || kind === 'multi-pass' || kind === 'submit-answer') {
      throw unsupported(kind, FILE);
    }
    if (kind === 'scoring' || kind === 'score') throw unsupported('scoring', FILE);
    if (!['pass-fail', 'default', 'custom'].includes(kind)) {
      throw new Refusal(422, 'unknownProblemType', { params: { kind } });
    }
  }
  if (yaml.allow_file_writing) throw unsupported('fileWriting', FILE);
  if (Object.keys(yaml.constants ?? {}).length > 0) throw unsupported('constants', FILE);
  const [included] = found.entriesOf('include');
  if (included) throw unsupported('include', included);
  const [staticValidator] = found.entriesOf('static_validator');
  if (staticValidator) throw unsupported('staticValidator', staticValidator);
}

/** People and sources come as a name, a map with `name`, or a list of either. */
function namesIn(value: unknown, depth = 0): string[] {
  if (typeof value === 'string') return [value.replace(/<[^<>]*>/g, '').trim()];
  if (typeof value !== 'object' || value === null || depth > 3) return [];
  if (Array.isArray(value)) return value.flatMap((item) => namesIn(item, depth + 1));
  const { name, authors } = value as Record<string, unknown>;
  return namesIn(name ?? authors, depth + 1);
}

/** The source, the authors and the licence, which most licences ask to have kept together. */
function originOf({ source, author, credits, license }: Record<string, unknown>): string | null {
  const parts = [source, author ?? credits, license === 'unknown' ? null : license];
  const line = parts
    .map((part) => namesIn(part).join(', '))
    .filter(Boolean)
    .join(' · ');
  return (
    line
      .replace(/\p{Cc}+/gu, ' ')
      .slice(0, ORIGIN_CHARACTERS)
      .toWellFormed() || null
  );
}

/** DOMjudge keeps the time limit, and sometimes the name, in files of its own. */
async function readDomjudgeFiles(found: Package): Promise<{ name?: string; seconds?: number }> {
  const textOf = async (name: string) => {
    const file = found.file(name);
    return file && file.size <= DOMJUDGE_FILE_BYTES ? readLines(file) : '';
  };
  const ini = await textOf('domjudge-problem.ini');
  const setting = (key: string) =>
    new RegExp(`^ *${key} *= *['"]?(.*?)['"]? *$`, 'm').exec(ini)?.[1];
  if (setting('special_run')) throw unsupported('interactive', 'domjudge-problem.ini');
  const seconds = Number(setting('timelimit') ?? (await textOf('.timelimit')));
  return { name: setting('name'), seconds: seconds > 0 ? seconds : undefined };
}

export async function readMetadata(found: Package): Promise<Metadata> {
  const file = found.file(FILE);
  const yaml = file ? await readSettingsFile(file, metadataSchema) : {};
  refuseWhatWeMisjudge(found, yaml);
  const domjudge = await readDomjudgeFiles(found);

  const version = yaml.problem_format_version ?? 'legacy';
  const isLegacy = version.startsWith('legacy');
  if (!isLegacy && version !== FORMAT_VERSION) found.warn('otherVersion', { version });
  const unknown = Object.keys(yaml).filter(
    (key) => !Object.hasOwn(metadataSchema.shape, key) && !DESCRIPTIVE.test(key),
  );
  if (unknown.length > 0) found.warn('unknownKeys', { keys: unknown.join(', ') });
  if (yaml.languages && !yaml.languages.includes('all')) found.warn('languagesLifted');

  const { limits } = yaml;
  const name = yaml.name ?? domjudge.name;
  const multiplier = limits?.time_multipliers?.ac_to_time_limit ?? limits?.time_multiplier;
  return {
    isLegacy,
    names: typeof name === 'object' ? name : { '': name },
    uuid: yaml.uuid && /^[\w-]{1,64}$/.test(yaml.uuid) ? yaml.uuid : undefined,
    keywords: yaml.keywords ?? [],
    origin: originOf(yaml),
    validation: yaml.validation?.at(0),
    validatorFlags: yaml.validator_flags ?? [],
    memoryMb: limits?.memory ?? undefined,
    seconds: limits?.time_limit ?? domjudge.seconds,
    timing: {
      multiplier: multiplier ?? (isLegacy ? 5 : 2),
      stepSeconds: limits?.time_resolution ?? 1,
    },
  };
}
