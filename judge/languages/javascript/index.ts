import type { Language } from '../language';
import { findNodeToolchains } from './node';
import { javascriptStarter } from './starter';

export const javascript: Language = {
  id: 'javascript',
  name: 'JavaScript',
  fileName: 'solution.js',
  allowance: { timeFactor: 2, extraMemoryMb: 128 },
  install: 'install Node.js from nodejs.org',
  selfTest: `const [a, b] = require('fs').readFileSync('/dev/stdin', 'utf8').split(' ');
console.log(Number(a) + Number(b));`,
  starter: javascriptStarter,
  findToolchains: (host) => findNodeToolchains(host, 'js'),
};
