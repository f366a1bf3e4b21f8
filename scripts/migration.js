// Usage: npm run migration -- --check | NAME
// Compares the schema with what the migrations build, and writes the difference as a new migration,
// for SQLite and for PostgreSQL.
// Prisma's own command needs a native engine that is not in the npm registry; this one is WebAssembly.
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { PrismaLibSql } from '@prisma/adapter-libsql';
import { PrismaPg } from '@prisma/adapter-pg';
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils';
import pg from 'pg';
import { giveUp, ROOT } from './build/run.js';
import { schemaFor } from './build/schema.js';
import { findServerProgram, startPostgres } from './scratch-servers.js';

/** @typedef {import('@prisma/driver-adapter-utils').SqlMigrationAwareDriverAdapterFactory} Factory */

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

/** @param {string} folder */
function scriptsIn(folder) {
  return readdirSync(path.join(ROOT, folder))
    .filter((entry) => /^\d+_/.test(entry))
    .sort()
    .map((name) => readFileSync(path.join(ROOT, folder, name, 'migration.sql'), 'utf8'));
}

/**
 * The SQL that a database lacks, or null.
 * @param {Factory} factory
 * @param {string} schema
 */
async function findDrift(factory, schema) {
  const files = [{ path: 'schema.prisma', content: schema }];
  const { SchemaEngine } = engineModule;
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

/** @param {string[]} scripts */
async function driftInSqlite(scripts) {
  const folder = mkdtempSync(path.join(tmpdir(), 'nemo-judge-drift-'));
  try {
    const factory = new PrismaLibSql({ url: pathToFileURL(path.join(folder, 'scratch.db')).href });
    const scratch = await factory.connect();
    for (const script of scripts) await scratch.executeScript(script);
    await scratch.dispose();
    return await findDrift(factory, schemaFor('sqlite'));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** @param {string[]} scripts */
async function driftInPostgres(scripts) {
  if (!findServerProgram('initdb'))
    giveUp('This needs PostgreSQL. Install it with: sudo scripts/setup.sh --tests');
  const server = await startPostgres();
  const pool = new pg.Pool({ connectionString: server.url });
  // The engine's own queries return the one-byte type "char", which the adapter knows only as text.
  const [CHAR, TEXT] = [18, 25];
  const query = pool.query.bind(pool);
  Object.assign(pool, {
    /** @type {(config: pg.QueryConfig, values?: unknown[]) => Promise<pg.QueryResult>} */
    async query(config, values) {
      const result = await query(config, values);
      for (const field of result.fields ?? [])
        if (field.dataTypeID === CHAR) field.dataTypeID = TEXT;
      return result;
    },
  });
  try {
    for (const script of scripts) await query(script);
    return await findDrift(new PrismaPg(pool), schemaFor('postgresql'));
  } finally {
    await pool.end();
    await server.stop();
  }
}

const [argument = ''] = process.argv.slice(2);
if (!/^(--check|[a-z][a-z\d_]*)$/.test(argument))
  giveUp('Usage: npm run migration -- --check | lower_case_name');

const engineModule = await loadEngine();
const name = `${new Date().toISOString().replace(/\D/g, '').slice(0, 14)}_${argument}`;
const finders = {
  'prisma/migrations': driftInSqlite,
  'prisma/postgres-migrations': driftInPostgres,
};
for (const [folder, driftIn] of Object.entries(finders)) {
  const drift = await driftIn(scriptsIn(folder));
  if (drift === null) {
    console.log(`${folder} matches the schema.`);
  } else if (argument === '--check') {
    giveUp(`${drift}\nThe schema has changed without a migration. Run: npm run migration -- NAME`);
  } else {
    mkdirSync(path.join(ROOT, folder, name));
    writeFileSync(path.join(ROOT, folder, name, 'migration.sql'), drift);
    console.log(`Wrote ${folder}/${name}/migration.sql`);
  }
}
