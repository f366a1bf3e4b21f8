import { readFile } from 'node:fs/promises';
import { Command, Option } from 'commander';
import { gaugeOf } from '@/judge/contract/growth';
import { LANGUAGE_IDS, type LanguageId } from '@/judge/contract/language';
import { isSearchedFailure } from '@/judge/contract/search';
import { SetupError } from '@/judge/host/setup-error';
import { MAX_SOURCE_KB } from '@/lib/base/limits';
import { languageOfFile } from '@/lib/files/language-of-file';
import { readSourceFile, type SourceFile } from '@/lib/files/source-file';
import type { Locale } from '@/lib/i18n/locale';
import { negotiateLocale } from '@/lib/i18n/negotiate';
import { TRANSLATORS } from '@/lib/i18n/translate';
import type { SubmissionView } from '@/lib/schemas';
import { fromCaller, readEnvironment } from '../environment';
import {
  fetchExplanation,
  fetchWithheld,
  followSubmission,
  type Remote,
  sendSubmission,
} from '../submit/remote-judge';
import { printCounterexample, printGrowth, printVerdict, progressPrinter } from '../submit/report';

const DEFAULT_SERVER = 'http://127.0.0.1:3000';

interface Options {
  server?: string;
  token?: string;
  language?: LanguageId;
}

function findRemote(options: Options, locale: Locale): Remote {
  const t = TRANSLATORS[locale];
  const { NEMO_SERVER, NEMO_TOKEN } = readEnvironment();
  const typed = options.server || NEMO_SERVER || DEFAULT_SERVER;
  const url = URL.parse(typed.includes('://') ? typed : `http://${typed}`);
  if (!url?.protocol.startsWith('http')) {
    throw new SetupError(t('commands.submit.badServer', { server: typed }));
  }
  const token = (options.token || NEMO_TOKEN)?.trim();
  if (!token) {
    throw new SetupError(t('commands.submit.noToken', { url: `${url.origin}/settings` }));
  }
  if (!/^[\w-]+$/.test(token)) throw new SetupError(t('commands.submit.badToken'));
  return { server: url.origin, token, locale };
}

async function readSource(name: string, locale: Locale): Promise<string> {
  const file = await readFile(fromCaller(name)).then(
    (bytes) => readSourceFile(new Blob([bytes])),
    (): SourceFile => ({ refusal: 'unreadable' }),
  );
  if ('source' in file) return file.source;
  const params = { name, limitKb: MAX_SOURCE_KB };
  throw new SetupError(TRANSLATORS[locale](`file.${file.refusal}`, params));
}

/** By a small input if there is one, and otherwise by how the cost grows. */
async function explain(
  remote: Remote,
  { id, problem, verdict }: SubmissionView,
  source: string,
): Promise<void> {
  const { locale } = remote;
  const t = TRANSLATORS[locale];
  const input = { params: { id } };
  const withheld = await fetchWithheld(remote, problem);
  // What is withheld is asked for too: the refusal says until when.
  console.log(withheld.counterexamples ? '' : `\n${t('counterexample.searching')}`);
  const search = await fetchExplanation(remote, 'GET /submissions/{id}/counterexample', input);
  const isMeasured = gaugeOf(verdict) !== null;
  if (!search && !(withheld.counterexamples && isMeasured && !withheld.growth)) return;
  if (search && (search.found || !isMeasured)) return printCounterexample(search, source, locale);
  if (search?.tried?.endedBy === 'slow') console.log(t('counterexample.summary.slow'));
  if (!withheld.growth) console.log(t('growth.measuring'));
  const growth = await fetchExplanation(remote, 'GET /submissions/{id}/growth', input);
  if (growth) printGrowth(growth, source, locale);
}

async function submit(problem: string, name: string, options: Options): Promise<void> {
  const locale = negotiateLocale(Intl.DateTimeFormat().resolvedOptions().locale);
  const t = TRANSLATORS[locale];
  const source = await readSource(name, locale);
  const language = options.language ?? languageOfFile(name);
  if (!language) {
    const languages = LANGUAGE_IDS.join(', ');
    throw new SetupError(t('commands.submit.unknownLanguage', { name, languages }));
  }

  const remote = findRemote(options, locale);
  const { id } = await sendSubmission(remote, { problem, language, source });
  console.log(t('commands.submit.sent', { id, problem, language }));
  const judged = await followSubmission(remote, id, progressPrinter(locale));
  printVerdict(judged, locale);
  if (judged.verdict !== 'AC') process.exitCode = 1;
  if (!isSearchedFailure(judged.verdict ?? '')) return;
  await explain(remote, judged, source);
  console.log(`\n${t('commands.submit.page', { url: `${remote.server}/submissions/${id}` })}`);
}

export function submitCommand(): Command {
  return new Command('submit')
    .description('submit a file to a running site; exits with 0 only if it is accepted')
    .argument('<problem>', 'the slug in the address of its page, such as rotate-image')
    .argument('<file>', 'source code in UTF-8, UTF-16 or CP949')
    .option('--server <url>', `the site (default: NEMO_SERVER, or ${DEFAULT_SERVER})`)
    .option('--token <token>', 'from the site’s Settings page (default: NEMO_TOKEN)')
    .addOption(new Option('--language <id>', 'if the extension does not say').choices(LANGUAGE_IDS))
    .action(submit);
}
