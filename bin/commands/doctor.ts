import { Command } from 'commander';
import { dataFindings } from '../doctor/data-findings';
import { type Finding, formatFinding } from '../doctor/findings';
import { judgeFindings, speedFinding } from '../doctor/judge-findings';
import { loadSettings } from '../environment';

function report(finding: Finding): void {
  console.log(formatFinding(finding));
  if (finding.state === 'fault') process.exitCode = 1;
}

export function doctorCommand(): Command {
  return new Command('doctor')
    .description('check the sandbox, toolchains, database and queue, and say how to mend each lack')
    .action(async () => {
      const settings = loadSettings();
      for await (const finding of judgeFindings(settings)) report(finding);
      report(speedFinding(settings));
      for await (const finding of dataFindings(settings)) report(finding);
    });
}
