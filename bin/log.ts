import { type Logger, pino, stdTimeFunctions } from 'pino';
import type { Settings } from '@/lib/base/settings';
import { loggableError, loggableText } from './loggable';

/** A full disk or a closed pipe loses lines, and nothing more. */
function loseLine(): void {}

/** One JSON object a line, on standard error. */
export function createLog(
  { logLevel }: Pick<Settings, 'logLevel'>,
  output: NodeJS.WritableStream = process.stderr,
): Logger {
  if (!output.listeners('error').includes(loseLine)) output.on('error', loseLine);
  return pino(
    {
      level: logLevel,
      base: null,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: { err: loggableError, reason: loggableText },
    },
    output,
  );
}

/** Next prints the errors of pages whole, with whatever they quote. */
export function logConsoleErrors(log: Logger): void {
  console.error = (...parts: unknown[]) => {
    const err = parts.find((part) => part instanceof Error) ?? parts.map(String).join(' ');
    log.error({ err }, 'An error was reported');
  };
}
