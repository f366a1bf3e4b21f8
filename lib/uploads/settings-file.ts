import type { z } from 'zod';
import { describeIssue } from '../base/issues';
import { Refusal } from '../base/refusal';
import { inThread } from '../threads/in-thread';
import { type ArchiveFile, readLines } from './archive';
import { parseSettings } from './parse-settings';
import { MB } from './upload';

const LIMITS_MB = { json: 16, yaml: 1 };
/** A longer text is parsed in a thread. */
const SHORT_CHARACTERS = 8 * 1024;
const PARSING_SECONDS = 5;

/** The value, if it fits the schema. Otherwise a refusal names the file, the field and the rule. */
export function checkSettings<Schema extends z.ZodType>(
  file: string,
  value: unknown,
  schema: Schema,
): z.output<Schema> {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const [issue] = error.issues;
  const params = { field: issue.path.join('.'), problem: describeIssue(issue) };
  const problem = params.field ? ({ key: 'atField', params } as const) : params.problem;
  throw new Refusal(422, 'invalidSettings', { params: { file, problem } });
}

/** Reads a JSON or YAML file of an archive. An empty one holds no settings. */
export async function readSettingsFile<Schema extends z.ZodType>(
  source: ArchiveFile,
  schema: Schema,
): Promise<z.output<Schema>> {
  const { path: file, size } = source;
  const kind = file.endsWith('.json') ? 'json' : 'yaml';
  const limitMb = LIMITS_MB[kind];
  if (size > limitMb * MB) throw new Refusal(413, 'fileTooLarge', { params: { file, limitMb } });
  const text = await readLines(source);
  const parsed =
    text.length > SHORT_CHARACTERS
      ? await inThread('settings', { kind, text }, PARSING_SECONDS)
      : parseSettings({ kind, text });
  if (!parsed) throw new Refusal(422, 'settingsTooComplex', { params: { file } });
  if ('problem' in parsed)
    throw new Refusal(422, 'invalidSettings', { params: { file, ...parsed } });
  return checkSettings(file, parsed.value ?? {}, schema);
}
