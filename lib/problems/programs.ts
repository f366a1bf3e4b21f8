import type { Judging, Program } from '@/judge/contract/job';
import type { Rules } from '@/judge/contract/spec';
import { readBlobText, storeBlob } from '../db/blobs';
import type { Database } from '../db/database';
import type { Locale } from '../i18n/locale';

export interface NamedProgram extends Program {
  name: string;
}

/** A typical mistake, with the sentence that names it. */
export interface WrongSolution extends NamedProgram {
  hint: Partial<Record<Locale, string>>;
}

/** A problem's own code. It is no more trusted than a learner's, and runs in the same sandbox. */
export interface Programs {
  reference: Program;
  generator?: Program;
  checker?: Program;
  tracer?: Program;
  solutions: NamedProgram[];
  wrong: WrongSolution[];
}

async function storeProgram<Given extends Program>(db: Database, program: Given): Promise<Given> {
  const files = await Promise.all(
    program.files.map(async ({ name, content }) => ({
      name,
      content: 'text' in content ? { hash: await storeBlob(db, content.text) } : content,
    })),
  );
  return { ...program, files };
}

/** The same programs, with their files moved into blobs. */
export async function storePrograms(db: Database, programs: Programs): Promise<Programs> {
  return {
    reference: await storeProgram(db, programs.reference),
    generator: programs.generator && (await storeProgram(db, programs.generator)),
    checker: programs.checker && (await storeProgram(db, programs.checker)),
    tracer: programs.tracer && (await storeProgram(db, programs.tracer)),
    solutions: await Promise.all(programs.solutions.map((program) => storeProgram(db, program))),
    wrong: await Promise.all(programs.wrong.map((program) => storeProgram(db, program))),
  };
}

export function judgingOf({ rules, programs }: { rules: Rules; programs: Programs }): Judging {
  return { rules, checker: programs.checker };
}

/** The text of a program's first file. */
export async function readEntry(db: Database, { files: [{ content }] }: Program): Promise<string> {
  return 'text' in content ? content.text : readBlobText(db, content.hash);
}
