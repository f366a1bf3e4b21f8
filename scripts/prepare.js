// npm runs this before it packs the package, as it does to install from git. It also runs it after
// `npm ci` or `npm install` in a checkout, which must not wait for a build.
import path from 'node:path';
import { ROOT } from './build/run.js';

const {
  npm_command: command,
  npm_config_local_prefix: project = '',
  npm_config_global: isGlobal,
} = process.env;
const isOwnInstall =
  command !== 'pack' && command !== 'publish' && !isGlobal && path.relative(project, ROOT) === '';

if (!isOwnInstall) await import('./build.js');
