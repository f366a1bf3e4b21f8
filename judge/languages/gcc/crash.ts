import type { Box, CommandLimits, Execution } from '../../sandbox/sandbox';
import { lastWords, splitTrace } from '../diagnostics';
import type { Crash } from '../language';

/** What the C and C++ libraries print before they abort. */
const LIBRARY_COMPLAINT =
  /^(?:terminate called .*(?:\n {2}what\(\): .*)?|.*Assertion .* failed\.)$/m;

async function findLines(
  box: Box,
  addresses: string[],
  fileName: string,
  limits: CommandLimits,
): Promise<number[]> {
  if (addresses.length === 0) return [];
  const argv = ['/usr/bin/addr2line', '--inlines', '--basenames', '--exe=program', ...addresses];
  const { stdout } = await box.run({ role: 'program', argv, limits });
  const places = stdout.toString().split('\n');
  const ownPlaces = places.filter((place) => place.startsWith(`${fileName}:`));
  const lines = ownPlaces.map((place) => parseInt(place.slice(fileName.length + 1)));
  return [...new Set(lines.filter((line) => line > 0))];
}

/** Reads what crash-handler.c printed. */
export async function explainNativeCrash(
  execution: Execution,
  program: { box: Box; fileName: string; limits: CommandLimits },
): Promise<Crash> {
  const { prints, trace } = splitTrace(lastWords(execution));
  const complaint = LIBRARY_COMPLAINT.exec(prints.slice(-1000))?.[0].replace(/^program: /, '');
  if (complaint?.includes('std::bad_alloc')) return { cause: 'memory', log: '', marks: [] };

  const addresses = trace?.match(/^0x[\da-f]{1,16}$/gm)?.slice(0, 24) ?? [];
  const lines = await findLines(program.box, addresses, program.fileName, program.limits);
  const frames = lines.map((line) => `    at ${program.fileName}:${line}`);
  const message = complaint ?? execution.signal ?? '';
  return {
    cause: trace?.startsWith('stack overflow') ? 'stack' : null,
    log: [message, ...frames].join('\n'),
    marks: lines.slice(0, 1).map((line) => ({ line, text: message })),
  };
}
