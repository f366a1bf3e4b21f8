// Errors quote what they were given, and that can be a learner's source, a test or a password.
import { storageFaultOf } from '@/lib/db/storage-faults';

const MAX_CHARACTERS = 300;
const MAX_CAUSES = 4;

const PRISMA_CALL = /Invalid `[\w.$]+\(\)` invocation/;
/** From the first quotation mark to the end, as what is quoted can hold more of them. */
const QUOTATION = /(["`]|(?<!\w)').*/;
const URL_CREDENTIALS = /(?<=:\/\/)\S*@/g;

/** The first line of a message, up to where it starts to quote. */
export function loggableText(text: string): string {
  return (
    PRISMA_CALL.exec(text)?.[0] ??
    text
      .trim()
      .split(/[\r\n\u2028\u2029]/, 1)[0]
      .replace(QUOTATION, '…')
      .replace(URL_CREDENTIALS, '')
      .slice(0, MAX_CHARACTERS)
  );
}

/** A stack starts with the message, whose own lines can look like frames. */
function framesOf({ stack = '', message }: Error): string[] {
  const start = stack.indexOf(message);
  if (start < 0) return [];
  return stack.slice(start + message.length).match(/(?<=^ {4}at ).*/gm) ?? [];
}

/** Only what is named here is logged: drivers hang whole commands and rows on their errors. */
export function loggableError(error: unknown, depth = 0): object {
  if (!(error instanceof Error)) return { message: loggableText(String(error)) };
  const { code, path } = error as NodeJS.ErrnoException;
  return {
    type: error.name,
    message: loggableText(error.message),
    code,
    path: typeof path === 'string' ? path : undefined,
    fault: storageFaultOf(error),
    stack: framesOf(error),
    cause:
      error.cause instanceof Error && depth < MAX_CAUSES
        ? loggableError(error.cause, depth + 1)
        : undefined,
  };
}
