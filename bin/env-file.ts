// Node's reader and dotenv both cut a value at any #, turn the \n of a Windows path into a line
// break, and skip what they cannot read. A site would then start with a setting that nobody made.
import { SetupError } from '@/judge/host/setup-error';
import { SETTING_NAMES } from '@/lib/base/settings';

const NAMES = [...SETTING_NAMES, 'NEMO_SERVER', 'NEMO_TOKEN'];
const ASSIGNMENT = /^(?:export\s+)?(?<name>[a-z_]\w*)\s*=(?<rest>.*)$/i;
const QUOTED = /^(?:"(.*?)"|'(.*?)'|`(.*?)`|“(.*?)”)(?:\s*#.*)?$/;

/** Other programs, such as Docker Compose, keep their own variables in the same file. */
function isMisspelt(name: string): boolean {
  const upper = name.toUpperCase();
  const isMeantForUs = upper.startsWith('NEMO') || NAMES.includes(upper);
  return !NAMES.includes(name) && (isMeantForUs || NAMES.includes(`NEMO_${upper}`));
}

function readLine(line: string, number: number): [name: string, value: string] {
  // The line itself is never shown, as it may hold a password.
  const refuse = (fault: string) => new SetupError(`Line ${number} of .env ${fault}`);
  const { name, rest } = ASSIGNMENT.exec(line)?.groups ?? {};
  if (!name) throw refuse('is not a setting. Write NAME=value, or begin the line with #.');
  if (isMisspelt(name)) throw refuse(`names ${name}, which is no setting. See .env.example.`);
  if (!/^\s*["'`“]/.test(rest)) return [name, rest.replace(/\s#.*/, '').trim()];
  const quoted = QUOTED.exec(rest.trim());
  if (!quoted) throw refuse(`opens a quote for ${name}, and does not end with it closed.`);
  return [name, quoted.slice(1).join('')];
}

/** A value is taken as it is written. Outside quotes, a # after a space begins a comment. */
export function parseEnvFile(text: string): Record<string, string> {
  const lines = text.split(/\r\n|\r|\n/).map((line) => line.trim());
  return Object.fromEntries(
    lines.flatMap((line, index) =>
      line === '' || line.startsWith('#') ? [] : [readLine(line, index + 1)],
    ),
  );
}
