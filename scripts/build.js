import './build/node-version.js';
import { buildServer } from './build/server.js';
import { buildSite } from './build/site.js';

await buildServer();
if (!process.argv.includes('--server-only')) await buildSite();
