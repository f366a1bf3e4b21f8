import { javascript } from '../javascript';
import { findNodeToolchains } from '../javascript/node';
import type { Language } from '../language';
import { typescriptStarter } from './starter';

export const typescript: Language = {
  ...javascript,
  id: 'typescript',
  name: 'TypeScript',
  fileName: 'solution.ts',
  selfTest: `import { readFileSync } from 'fs';
const [a, b]: number[] = readFileSync(0, 'utf8').split(' ').map(Number);
console.log(a + b);`,
  starter: typescriptStarter,
  findToolchains: (host) => findNodeToolchains(host, 'ts'),
};
