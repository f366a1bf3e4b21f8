import { readFileSync } from 'node:fs';
import path from 'node:path';
import { ROOT } from './run.js';

/**
 * The one schema, for either database.
 * @param {'sqlite' | 'postgresql'} provider
 */
export function schemaFor(provider) {
  const schema = readFileSync(path.join(ROOT, 'prisma/schema.prisma'), 'utf8');
  return schema.replace('provider = "sqlite"', `provider = "${provider}"`);
}
