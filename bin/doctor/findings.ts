export interface Finding {
  /** The site runs with a lack, and cannot with a fault. */
  state: 'ok' | 'lack' | 'fault';
  subject: string;
  detail: string;
  fix?: string;
}

const MARKS = { ok: 'ok  ', lack: 'lack', fault: 'FAIL' };

export function formatFinding({ state, subject, detail, fix }: Finding): string {
  const line = `${MARKS[state]}  ${subject.padEnd(12)}${detail}`;
  return fix ? `${line}\n${' '.repeat(18)}Fix: ${fix}` : line;
}
