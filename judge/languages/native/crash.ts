import type { Box, CommandLimits, Execution } from '../../sandbox/sandbox';
import { lastWords, splitTrace, withoutFolders } from '../diagnostics';
import type { Crash } from '../language';

export interface NativeProgram {
  box: Box;
  /** The learner's source, as the line tables name it. */
  fileName: string;
  toolLimits: CommandLimits;
}

/** What the libraries of C, C++ and Swift print before they abort. */
const LIBRARY_COMPLAINT =
  /^(?:terminate called .*(?:\n {2}what\(\): .*)?|.*Assertion .* failed\.)$|Fatal error: .*/m;
const REFUSED_ALLOCATION = /std::bad_alloc|failed to allocate|Could not allocate/;

/** Function names and places in turn, innermost first. */
async function lookUp({ box, toolLimits }: NativeProgram, addresses: string[]): Promise<string[]> {
  if (addresses.length === 0) return [];
  const options = ['--inlines', '--functions', '--basenames', '--exe=program'];
  const argv = ['/usr/bin/addr2line', ...options, ...addresses];
  const { stdout } = await box.run({ role: 'program', argv, limits: toolLimits });
  return stdout.toString().split('\n');
}

/** Reads what crash-handler.c printed. */
export async function explainNativeCrash(
  execution: Execution,
  program: NativeProgram,
): Promise<Crash> {
  const { fileName } = program;
  const { prints, trace } = splitTrace(lastWords(execution));
  const complaint = LIBRARY_COMPLAINT.exec(prints.slice(-1000))?.[0].replace(/^program: /, '');
  if (REFUSED_ALLOCATION.test(complaint ?? '')) return { cause: 'memory', log: '', marks: [] };

  const places = await lookUp(program, trace?.match(/^0x[\da-f]{1,16}$/gm)?.slice(0, 24) ?? []);
  const ownPlaces = places.filter((place) => place.startsWith(`${fileName}:`));
  const numbers = ownPlaces.map((place) => parseInt(place.slice(fileName.length + 1)));
  const lines = [...new Set(numbers.filter((line) => line > 0))];
  // Optimised Swift traps without a word, and keeps the reason as the name of an inlined function.
  const trap = places.find((place) => place.startsWith('Swift runtime failure: '));
  const message = withoutFolders(complaint ?? trap ?? execution.signal ?? '');
  return {
    cause: trace?.startsWith('stack overflow') ? 'stack' : null,
    explainsSignal: /^(?:Fatal error|Swift runtime failure): /.test(message),
    log: [message, ...lines.map((line) => `    at ${fileName}:${line}`)].join('\n'),
    marks: lines.slice(0, 1).map((line) => ({ line, text: message })),
  };
}
