// Reads what a sanitized build says: the compiler's warnings, and the faults that report.c prints.
import { z } from 'zod';
import type { Box, CommandLimits, Execution } from '../../../sandbox/sandbox';

const MAX_FAULTS = 20;
const LONGEST_NAME = 2000;
const MAX_WARNINGS = 200;
const COMPLAINT_CHARACTERS = 16 * 1024;
const WARNING =
  /^([\w.]+):(\d{1,9}):(\d{1,9}): warning: (.*) \[-W([\w-]+)=?\]$(?:\n\1:(\d{1,9}):(\d{1,9}): note: .*declared here$)?/gm;
const FAULT_LINE = /^--- fault --- (\{.{1,2000}\})$/gm;

const address = z.int().nonnegative();

// The program can print such a line too, and so mislead only itself.
const reportSchema = z.object({
  kind: z.enum([
    ...(['overflow', 'division', 'shift', 'conversion', 'index', 'length'] as const),
    ...(['access', 'unterminated', 'unset', 'unsetPointer', 'readOnly'] as const),
    ...(['nullOperand', 'nullPointer', 'freedTwice', 'notAllocated'] as const),
    ...(['missingReturn', 'returnedNothing', 'containerIndex', 'abort'] as const),
  ]),
  file: z.string().default(''),
  line: z.int().default(0),
  /** In bytes. */
  column: z.int().default(0),
  type: z.string().max(200).default(''),
  operator: z.enum(['+', '-', '*', '/', '<<']).default('+'),
  values: z
    .array(z.string().regex(/^[\w.+-]{1,48}$/))
    .max(2)
    .default([]),
  bits: z.int().default(0),
  writes: z.boolean().default(false),
  /** Of the value that was read or written; 0 for a range of them. */
  bytes: z.int().default(0),
  object: z
    .object({
      state: z.enum(['unknown', 'live', 'freed', 'gone']),
      name: z.string().max(200),
      isAllocation: z.boolean(),
      bytes: z.int(),
      /** Of the faulty address, from the object's start. */
      offset: z.int(),
      freedAt: address,
    })
    .optional(),
  frames: z.array(address).max(24),
});
type Report = z.infer<typeof reportSchema>;

interface Built {
  box: Box;
  fileName: string;
  toolLimits: CommandLimits;
}

export interface Call {
  /** As C++ spells it, with its class and parameters. */
  name: string;
  /** Null outside the learner's source. */
  line: number | null;
}

export interface Fault extends Omit<Report, 'file' | 'line' | 'column' | 'frames'> {
  /** Where in the learner's source the compiler put the check, for the kinds that know it. */
  place: { line: number; column: number } | null;
  /** Innermost first, without the sanitizer's own and the C library's. */
  calls: Call[];
  freedOnLine: number | null;
  /** What the C++ library printed before an `abort`. */
  complaint: string;
}

export interface Warning {
  line: number;
  /** In bytes. */
  column: number;
  /** The option that turns it on, without `-W`. */
  option: string;
  text: string;
  /** Of the variable that it names. */
  declared: { line: number; column: number } | null;
}

/** What the variant `sanitized` has to say besides its output. */
export interface Findings {
  source: string;
  warnings: Warning[];
  /** In the order that they happened. A run ends at the first that is surely one. */
  faultsOf(execution: Execution): Promise<Fault[]>;
}

export function warningsIn(log: string, fileName: string): Warning[] {
  return [...log.matchAll(WARNING)]
    .filter(([, file]) => file === fileName)
    .slice(0, MAX_WARNINGS)
    .map(([, , line, column, text, option, declaredLine, declaredColumn]) => ({
      line: Number(line),
      column: Number(column),
      option,
      text,
      declared: declaredLine
        ? { line: Number(declaredLine), column: Number(declaredColumn) }
        : null,
    }));
}

function parseReport(json: string): Report[] {
  try {
    return [reportSchema.parse(JSON.parse(json))];
  } catch {
    return [];
  }
}

/** Only code with line tables is kept: the learner's, the harness's, and the C++ library's templates. */
async function lookUp(
  { box, fileName, toolLimits }: Built,
  addresses: number[],
): Promise<Map<number, Call[]>> {
  const options = ['--addresses', '--inlines', '--functions', '--demangle', '--basenames'];
  const hexadecimal = [...new Set(addresses)].map((each) => each.toString(16));
  const argv = ['/usr/bin/addr2line', ...options, '--exe=program', ...hexadecimal];
  const { stdout } = await box.run({ role: 'program', argv, limits: toolLimits });
  const entries = stdout.toString().split(/^(?=0x[\da-f]+$)/m);
  return new Map(
    entries.map((entry) => {
      const places = [...entry.matchAll(/^(.*)\n(.*):([1-9]\d*)\b/gm)];
      const calls = places.map(([, name, file, line]) => ({
        name: name.slice(0, LONGEST_NAME),
        line: file === fileName ? Number(line) : null,
      }));
      return [parseInt(entry, 16), calls];
    }),
  );
}

export async function readFaults({ stderr }: Execution, program: Built): Promise<Fault[]> {
  const text = stderr.toString();
  const reports: (Report & { complaint: string })[] = [];
  let left = MAX_FAULTS;
  for (const { 1: json, index } of text.matchAll(FAULT_LINE)) {
    const complaint = text.slice(Math.max(0, index - COMPLAINT_CHARACTERS), index);
    reports.push(...parseReport(json).map((report) => ({ ...report, complaint })));
    if (--left === 0) break;
  }
  if (reports.length === 0) return [];
  const addresses = reports.flatMap(({ frames, object }) => [...frames, object?.freedAt ?? 0]);
  const known = await lookUp(program, addresses);
  return reports.map(({ file, line, column, frames, ...report }) => ({
    ...report,
    place: file === program.fileName ? { line, column } : null,
    calls: frames.flatMap((frame) => known.get(frame) ?? []),
    freedOnLine: known.get(report.object?.freedAt ?? 0)?.[0]?.line ?? null,
  }));
}
