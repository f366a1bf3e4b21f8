// Usage: npm run migration -- --check | NAME
// Compares the schema with what the migrations build, and writes the difference as a new migration.
// Prisma's own command needs a native engine that is not in the npm registry; this one is WebAssembly.
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { PrismaLibSql } from '@prisma/adapter-libsql';
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';
import { giveUp, ROOT } from './build/run.js';

const MIGRATIONS = path.join(ROOT, 'prisma/migrations');

/** @returns {Promise<typeof import('@prisma/schema-engine-wasm')>} */
async function loadEngine() {
  const glueUrl = import.meta.resolve('@prisma/schema-engine-wasm/schema_engine_bg');
  const glue = await import(glueUrl);
  const bytes = readFileSync(new URL('schema_engine_bg.wasm', glueUrl));
  const { instance } = await WebAssembly.instantiate(bytes, { './schema_engine_bg.js': glue });
  glue.__wbg_set_wasm(instance.exports);
  /** @type {Function} */ (instance.exports.__wbindgen_start)();
  return glue;
}

/**
 * The SQL that the migrations lack, or null.
 * @param {string} scratchFile
 */
async function findDrift(scratchFile) {
  const factory = new PrismaLibSql({ url: pathToFileURL(scratchFile).href });
  const scratch = await factory.connect();
  for (const name of readdirSync(MIGRATIONS)
    .filter((entry) => /^\d+_/.test(entry))
    .sort()) {
    await scratch.executeScript(readFileSync(path.join(MIGRATIONS, name, 'migration.sql'), 'utf8'));
  }
  await scratch.dispose();

  const schema = readFileSync(path.join(ROOT, 'prisma/schema.prisma'), 'utf8');
  const files = [{ path: 'schema.prisma', content: schema }];
  const { SchemaEngine } = await loadEngine();
  const engine = await SchemaEngine.new(
    { datamodels: [['schema.prisma', schema]] },
    () => {},
    bindMigrationAwareSqlAdapterFactory(factory),
  );
  const { exitCode, stdout } = await engine.diff({
    from: { tag: 'schemaDatasource', files, configDir: '.' },
    to: { tag: 'schemaDatamodel', files },
    script: true,
    exitCode: true,
    filters: { externalTables: [], externalEnums: [] },
  });
  return exitCode === 0 ? null : (stdout ?? '');
}

const [argument = ''] = process.argv.slice(2);
if (!/^(--check|[a-z][a-z\d_]*)$/.test(argument))
  giveUp('Usage: npm run migration -- --check | lower_case_name');

const folder = mkdtempSync(path.join(tmpdir(), 'nemo-judge-drift-'));
const drift = await findDrift(path.join(folder, 'scratch.db')).finally(() =>
  rmSync(folder, { recursive: true }),
);

if (drift === null) {
  console.log('The migrations match the schema.');
} else if (argument === '--check') {
  giveUp(`${drift}\nThe schema has changed without a migration. Run: npm run migration -- NAME`);
} else {
  const name = `${new Date().toISOString().replace(/\D/g, '').slice(0, 14)}_${argument}`;
  mkdirSync(path.join(MIGRATIONS, name));
  writeFileSync(path.join(MIGRATIONS, name, 'migration.sql'), drift);
  console.log(`Wrote prisma/migrations/${name}/migration.sql`);
}
