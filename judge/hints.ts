// Habits from other machines that fail here for a reason which the error alone would not show.
import type { LanguageId } from './contract/language';
import type { Note } from './contract/note';
import type { Ruling } from './contract/verdict';
import { blankComments } from './languages/source-text';

const DATA_FILE = /["'`][^"'`\n]{0,200}\.(?:txt|in)["'`]/;
const FILE_NOT_FOUND =
  /ENOENT|EACCES|FileNotFound|NoSuchFile|PermissionError|No such file|doesn.t exist|Code=260/;
/** A failed `freopen` says nothing, so C and C++ are judged by their text. */
const OPENS_FILE = /\b(?:freopen|fopen|ifstream\s+\w+|\w+\.open)\s*\(\s*"[^"\n]*\.(?:txt|in)"/;
const CONDITIONAL_BLOCK = /^[ \t]*#[ \t]*if[^]*?(?:^[ \t]*#[ \t]*endif|$(?![^]))/gm;
const MICROSOFT_FUNCTION =
  /\b(?:scanf_s|sscanf_s|fscanf_s|printf_s|gets_s|strcpy_s|strcat_s|fopen_s|freopen_s)\b/;
const PYTHON_2 =
  /Missing parentheses in call to '(?:print|exec)'|name '(?:raw_input|xrange|unicode|long)' is not defined|has no attribute '(?:has_key|iteritems|maxint)'/;

function findHint(
  language: LanguageId,
  source: string,
  { verdict, explanation: { log } }: Ruling,
): Note | null {
  if (language === 'c' || language === 'cpp') {
    const name = verdict === 'CE' && MICROSOFT_FUNCTION.exec(log)?.[0];
    if (name)
      return {
        key: 'hint.microsoftFunction',
        params: { name, standard: name.slice(0, -2).replace(/^gets/, 'fgets') },
      };
    const alwaysCompiled = blankComments(source).replace(CONDITIONAL_BLOCK, '');
    return verdict !== 'CE' && OPENS_FILE.test(alwaysCompiled) ? { key: 'hint.localFile' } : null;
  }
  if (language === 'python' && PYTHON_2.test(log)) return { key: 'hint.python2' };
  const failedToOpen =
    FILE_NOT_FOUND.test(log) ||
    (language === 'swift' && verdict === 'RE' && /contentsOfFile|freopen/.test(source));
  return failedToOpen && DATA_FILE.test(source) ? { key: 'hint.localFile' } : null;
}

export function withHint<Given extends Ruling>(
  ruling: Given,
  language: LanguageId,
  source: string,
): Given {
  const hint = ruling.verdict !== 'AC' && findHint(language, source, ruling);
  if (!hint) return ruling;
  return {
    ...ruling,
    explanation: { ...ruling.explanation, notes: [hint, ...ruling.explanation.notes] },
  };
}
