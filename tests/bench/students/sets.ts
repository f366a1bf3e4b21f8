// Reads the two sets where they are. Nothing here runs a student's program.
import { isUtf8 } from 'node:buffer';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { formatInput, parseInput } from '@/judge/contract/input/text-form';
import { nullIfInvalid } from '@/judge/contract/note';
import { programOf } from '../../integration/judge/open-judge';
import { C_PACK, REFACTORY } from './exercises';

function filesIn(folder, pattern) {
  const names = existsSync(folder) ? readdirSync(folder).sort() : [];
  return names.filter((name) => pattern.test(name)).map((name) => path.join(folder, name));
}

const read = (file) => readFileSync(file, 'utf8');

/** The set's tests in our text form, less those that our spec rules out. */
function exerciseOf({ rules, reference }, pairs) {
  const tests = pairs.flatMap(([input, expected], index) => {
    try {
      const text = formatInput(parseInput(input, rules), rules);
      return { name: `${index}`, sample: true, input: { text }, expected: { text: expected } };
    } catch (error) {
      return nullIfInvalid(error) ?? [];
    }
  });
  return { rules, reference: programOf('python', reference), tests };
}

function asJson(python) {
  return python
    .trim()
    .replace(/['"]([FM])['"]/g, (_, gender) => `${Number(gender === 'M')}`)
    .replaceAll('(', '[')
    .replaceAll(')', ']');
}

/** `signs` are the kinds of failure that a program is likely to have. They only say where to look. */
export function readRefactory(root) {
  return Object.entries(REFACTORY).flatMap(([name, ours]) => {
    const folder = path.join(root, 'refactory/data', name);
    const pairs = filesIn(path.join(folder, 'ans'), /^input/).map((file) => [
      asJson(read(file).replace(/^\w+\((.*)\)\s*$/s, '$1')),
      asJson(read(file.replace(/input(?=_\d+\.txt$)/, 'output'))),
    ]);
    const exercise = exerciseOf(ours, pairs);
    return ['wrong', 'correct'].flatMap((group) =>
      filesIn(path.join(folder, 'code', group), /\.py$/).map((file) => {
        const source = read(file);
        const signs = {
          'endless loop': /\bwhile\b/.test(source),
          'near miss':
            /\bprint\(|return \w+\.(?:sort|reverse)\(/.test(source) || !/\breturn\b/.test(source),
        };
        // The set does not say who wrote what, and has some programs twice.
        const author = source.replace(/#.*|\s/g, '');
        const isRight = group === 'correct';
        return { file, author, isRight, signs, exercise, program: programOf('python', source) };
      }),
    );
  });
}

/** From what the set's authors recorded of each wrong program: results, outputs and kinds of fault. */
function signsOfC(file) {
  const folder = file.slice(0, -'.c'.length);
  const notes = filesIn(folder, /\.md$/).map(read).join('');
  const outputs = filesIn(path.join(folder, 'outputs'), /\.out$/);
  const printsGarbage = () => outputs.some((each) => !isUtf8(readFileSync(each)));
  const isEndless = /(?:Time|Output) Limit Exceeded/.test(notes);
  return {
    'endless loop': isEndless,
    crash: /terminated by signal/.test(notes),
    'undefined behaviour':
      /Uninitialized Variable/.test(notes) || (!isEndless && /lab04/.test(file) && printsGarbage()),
  };
}

export function readCPack(root) {
  const top = path.join(root, 'C-Pack-IPAs');
  return Object.entries(C_PACK).flatMap(([name, ours]) => {
    const hasList = ours.rules.input.parameters.some(({ size }) => size.length > 0);
    const pairs = filesIn(path.join(top, 'tests', name), /\.in$/).map((file) => [
      hasList ? read(file).replace(' ', '\n') : read(file),
      read(file.replace(/in$/, 'out')),
    ]);
    const exercise = exerciseOf(ours, pairs);
    return ['semantically_incorrect_submissions', 'correct_submissions'].flatMap((group) =>
      filesIn(path.join(top, group), /^year/)
        .flatMap((year) => filesIn(path.join(year, name), /stu_\d+-sub_\d+\.c$/))
        .map((file) => {
          const isRight = group === 'correct_submissions';
          const author = `${name} ${/stu_\d+/.exec(path.basename(file))[0]}`;
          const signs = isRight ? {} : signsOfC(file);
          return { file, author, isRight, signs, exercise, program: programOf('c', read(file)) };
        }),
    );
  });
}
