// Undefined behaviour in C and C++: what a sanitized build meets on a counterexample, and its warnings.
import type { Counterexample, Program } from '../../contract/job';
import type { Note } from '../../contract/note';
import { type Explanation, overflowsStack } from '../../contract/verdict';
import type { BuiltProgram } from '../../execution/built-program';
import type { JobResources } from '../../execution/resources';
import type { Findings } from '../../languages/gcc/sanitizer/findings';
import type { Diagnosis, Failure } from '../diagnosis';
import { Code } from './code';
import { firstFault, showsUnset } from './first-fault';
import { describeWarnings, unsetNamesIn } from './warnings';

type Subject = Pick<Failure, 'program' | 'rules'>;

const CPU_MS = 1000;
/** A run that never ends uses all that it gets, and its search has been slow already. */
const UNENDING_CPU_MS = 300;
/** No freed memory is used again. */
const EXTRA_MEMORY_MB = 256;
/** Keeps the C++ library from breaking its messages into lines. */
const ENV = { GLIBCXX_DEBUG_MESSAGE_LENGTH: '0' };

/** The ordinary build's note on the same crash. */
const SAYS_LESS_THAN: Partial<Record<Note['key'], Note['key']>> = {
  'fault.missingReturn': 'crash.missingReturn',
  'fault.division': 'crash.arithmetic',
};

const NOTHING: Explanation = { notes: [], log: '', marks: [] };

function isSanitized({ language }: Program): boolean {
  return language === 'c' || language === 'cpp';
}

/** No notes where the language, the host or this code has no sanitized build. */
async function withFindings(
  { program, rules }: Subject,
  { withProgram }: JobResources,
  work: (findings: Findings, built: BuiltProgram) => Note[] | Promise<Note[]>,
): Promise<Note[]> {
  if (!isSanitized(program)) return [];
  return withProgram({ ...program, variant: 'sanitized' }, rules, async (built) =>
    'verdict' in built || !built.findings ? [] : work(built.findings, built),
  );
}

function marksOf(notes: Note[]): Explanation['marks'] {
  return notes.flatMap(({ line, ...note }) => (line ? { line, text: '', note } : []));
}

function isUnending({ verdict, explanation }: Counterexample): boolean {
  return overflowsStack(explanation) || (verdict !== 'WA' && verdict !== 'RE');
}

/** What was observed comes first, and a warning last. */
function withNotes({ notes, log, marks }: Explanation, added: Note[]): Explanation {
  const faults = added.filter(({ key }) => key.startsWith('fault.'));
  const warnings = added.filter((note) => !faults.includes(note));
  const repeated = faults.flatMap(({ key }) => ['crash.signal', SAYS_LESS_THAN[key]]);
  return {
    notes: [...faults, ...notes.filter(({ key }) => !repeated.includes(key)), ...warnings],
    log,
    marks: [...marksOf(faults), ...marks, ...marksOf(warnings)],
  };
}

export const explainUndefined: Diagnosis = async (failure, resources) => {
  const { counterexample, input, rules } = failure;
  const notes = await withFindings(failure, resources, async (findings, built) => {
    const code = new Code(findings.source);
    const unending = isUnending(counterexample);
    const { execution } = await built.run(input, {
      hasty: { timeShare: (unending ? UNENDING_CPU_MS : CPU_MS) / rules.limits.cpuMs },
      env: ENV,
      limits: { memoryKb: (built.limits.memoryMb + EXTRA_MEMORY_MB) * 1024 },
    });
    const showedUnset = showsUnset(execution);
    const fault = firstFault(await findings.faultsOf(execution), {
      code,
      call: rules.call,
      isUnending: unending,
      unsetNames: unsetNamesIn(findings.warnings),
      showedUnset,
    });
    const warnings = describeWarnings(findings.warnings, code, showedUnset);
    return fault ? [fault, ...warnings] : warnings;
  });
  return withNotes(counterexample.explanation, notes);
};

/** For code that fails where no input may be shown. Nothing is run. */
export async function warningsOf(subject: Subject, resources: JobResources): Promise<Explanation> {
  const notes = await withFindings(subject, resources, ({ warnings, source }) =>
    describeWarnings(warnings, new Code(source)),
  );
  return withNotes(NOTHING, notes);
}

/** The build needs no input, so a spare core can make it during the search. It never rejects. */
export async function buildAhead(subject: Subject, resources: JobResources): Promise<void> {
  const { cores } = resources;
  if (!isSanitized(subject.program) || !cores.hasSpare) return;
  await cores.occupy(() => withFindings(subject, resources, () => [])).catch(() => {});
}
