import { Refusal } from '../base/refusal';

export type StorageFault = 'diskFull' | 'databaseBusy' | 'databaseAway';

/** Prisma, the drivers and Node each wrap these in their own way, but all keep a code or the words. */
const SIGNS: Record<StorageFault, RegExp> = {
  diskFull: /SQLITE_FULL|disk is full|ENOSPC|EDQUOT|No space left/i,
  databaseBusy: /SQLITE_BUSY|database is locked|\bP(1008|2024|2028)\b|SocketTimeout/,
  databaseAway:
    /SQLITE_IOERR|disk I\/O error|\bP10(01|02|17)\b|\b57P0[123]\b|DatabaseNotReachable|Connection terminated|ECONN(REFUSED|RESET)/,
};

function describe(error: unknown): string {
  if (!(error instanceof Error)) return '';
  const { code = '' } = error as { code?: string | number };
  // Prisma's message quotes the call first, and that can hold anything.
  return `${code} ${error.message.split('\n').at(-1)} ${describe(error.cause)}`;
}

/** Whether an error comes from the state of the host, and so passes once that is mended. */
export function storageFaultOf(error: unknown): StorageFault | undefined {
  const description = describe(error);
  return (Object.keys(SIGNS) as StorageFault[]).find((fault) => SIGNS[fault].test(description));
}

/** What people are told of an error that is no refusal. */
export function refusalOfFault(error: unknown): Refusal {
  const fault = storageFaultOf(error);
  return fault ? new Refusal(503, fault, { retryAfterSeconds: 5 }) : new Refusal(500, 'internal');
}
