// Puts calls of runtime/probe.s into the assembly of the learner's functions.
import { defineConstants } from './constants';
import { DebugInfo, type Die } from './debug-info';
import { isClosingBrace, type Line, linesOf } from './outline';
import { findStatements, readLocations } from './statements';
import { Tables } from './tables';
import { Unrecordable } from './unrecordable';
import type { Word } from './words';

/** As in runtime/recorder.c. */
const [ENTER, RESERVE, STATEMENT, LEAVE] = [0, 1, 2, 3];
const MOST_LOCATIONS = 50_000;

const FRAME_BASE = '\tmovq\t%rsp, %rbp';
const SAVING_REGISTERS = /^\t(?:pushq\t%|\.cfi_)/;
/** Adding -128 is a shorter instruction than subtracting 128. */
const RESERVING = /^\t(?:subq\t(\$\d+|%\w+)|addq\t\$-(128)), %rsp$/;
const EPILOGUE =
  /^(?:#|\t(?:#|\.cfi_|leave|popq\t|(?:addq\t\$\d+|subq\t\$-128|leaq\t-?\d*\(%\w+\)), %rsp$))/;
const STARTS_THREAD = /^\tcall\t(?:pthread_create|thrd_create|_ZNSt6thread15_M_start_thread)/m;
const FOR_DEBUGGERS = /^(?:\t?#|\t\.(?:loc|file)\s).*\n/gm;
/** The recorder must get the library's `strlen`, and not a learner's. */
const EXPORTED = /^\t\.globl\t(?!_Z|nemo_|(?:__wrap_)?main$).*\n/gm;

interface Program {
  fileName: string;
  text: string;
  language: 'c' | 'cpp';
}

/** It steps over the red zone, and changes no flag. */
function probe(kind: number, operand: Word): string {
  return `\tleaq\t-128(%rsp), %rsp\n\tpushq\t${operand}\n\tpushq\t$${kind}\n\tcall\tnemo_probe`;
}

/** What the compiler made up, such as a copy constructor, has the lines of something else. */
function isWritten(die: Die): boolean {
  return !die.has('artificial') || die.name === 'operator()';
}

function isInTemplate(die: Die | undefined): boolean {
  return !!die && (/^[^<].*>$/.test(die.get('name') ?? '') || isInTemplate(die.declaration.parent));
}

/** `code` is one function, and is changed in place. */
function instrumentFunction(
  code: string[],
  die: Die,
  { files, lines, tables }: { files: Set<string>; lines: Line[]; tables: Tables },
): void {
  const locations = readLocations(code, files, lines.length - 1);
  const statements =
    locations.length > 0 ? findStatements(code, locations, lines, isInTemplate(die)) : [];
  if (statements.length === 0) return;
  let entry = code.indexOf(FRAME_BASE);
  // An attribute has had it optimised.
  if (entry < 0) throw new Unrecordable('recording.unsupported');
  while (SAVING_REGISTERS.test(code[entry + 1])) entry++;

  const after = new Map<number, string[]>();
  const insert = (index: number, kind: number, operand: Word): void =>
    void after.set(index, [...(after.get(index) ?? []), probe(kind, operand)]);
  const braces = locations.filter((location) => isClosingBrace(lines, location));
  const closingLine = Math.max(...(braces.length > 0 ? braces : locations).map(({ line }) => line));
  insert(entry, ENTER, `$${tables.addFunction(die, closingLine)}`);
  for (const each of statements) insert(each.index, STATEMENT, `$${tables.addStatement(each)}`);
  for (const [index, text] of code.entries()) {
    const [isReserving, size, shortSize] = RESERVING.exec(text) ?? [];
    if (isReserving) insert(index, RESERVE, size ?? `$${shortSize}`);
    if (text !== '\tret') continue;
    let end = index - 1;
    while (EPILOGUE.test(code[end])) end--;
    insert(end, LEAVE, '$0');
  }
  for (const [index, probes] of after) code[index] = [code[index], ...probes].join('\n');
}

/** Given what GCC wrote with the flags of build.ts. The result has tables in place of DWARF. */
export function instrument(assembly: string, { fileName, text, language }: Program): string {
  const sections = assembly.split(/^(?=\t\.section\t)/m);
  const sectionOf = (name: string): string =>
    sections.findLast((section) => section.startsWith(`\t.section\t${name},`)) ?? '';
  const code = sections.filter((section) => !section.startsWith('\t.section\t.debug_')).join('');
  if (STARTS_THREAD.test(code)) throw new Unrecordable('recording.threads');

  const numbered = [...code.matchAll(/^\t\.file (\d+) "(?:\.\/)?(.*)"$/gm)];
  const files = new Set(numbered.filter(([, , name]) => name === fileName).map(([, file]) => file));
  const ownLocation = new RegExp(`^\\t\\.loc (?:${[...files].slice(0, 4).join('|')}) `, 'gm');
  if ((code.match(ownLocation)?.length ?? 0) > MOST_LOCATIONS)
    throw new Unrecordable('recording.tooComplex');

  const info = new DebugInfo(sectionOf('.debug_info'), sectionOf('.debug_ranges'));
  const lines = linesOf(text);
  const tables = new Tables(info, lines, language);
  const parts = code.split(/^(?=\.LFB\d+:$)/m).map((part) => {
    const die = info.functions.get(part.slice(0, part.indexOf(':')));
    const isOwn = files.has(/^\t\.loc (\d+) /m.exec(part)?.[1] ?? '');
    if (!isOwn || !die || !isWritten(die)) return part;
    const own = part.split('\n');
    instrumentFunction(own, die, { files, lines, tables });
    return own.join('\n');
  });
  const instrumented = parts.join('').replace(FOR_DEBUGGERS, '').replace(EXPORTED, '');
  return instrumented + tables.finish() + defineConstants(info.roots, code);
}
