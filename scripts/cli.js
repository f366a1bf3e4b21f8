// `nemo-judge` in a checkout: installs and builds what is missing or stale, then runs the command.
import './build/node-version.js';

async function main() {
  const { buildServer } = await import('./build/server.js');
  const { buildSite } = await import('./build/site.js');
  await buildServer();
  /** @type {typeof import('../bin/program')} */
  const { runProgram } = await import(new URL('../dist/program.js', import.meta.url).href);
  await runProgram(process.argv, buildSite);
}

void main();
