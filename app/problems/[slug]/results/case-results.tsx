import { type ReactNode, useState } from 'react';
import { PreferredViewToggle } from '@/app/_components/pictures/view-toggle';
import { ReplayButton } from '@/app/_components/replay/replay-button';
import { StepButton } from '@/app/_components/stepper/step-button';
import { VerdictLabel } from '@/app/_components/verdicts/verdict';
import type { RunCaseView } from '@/lib/schemas';
import { ClosedHelp } from '../closed-help';
import { CaseDetails } from './case-details';
import { CasePicker } from './case-picker';
import type { ResultContext } from './counterexample';
import { Explanation } from './explanation';
import { UsageText } from './usage';

/** Opens on the first case that failed. */
export function CaseResults({
  cases,
  problem,
  onGoTo,
  stepping,
}: ResultContext & { cases: RunCaseView[] }): ReactNode {
  const [selected, setSelected] = useState(
    Math.max(
      0,
      cases.findIndex(({ verdict }) => verdict !== 'AC' && verdict !== null),
    ),
  );
  const result = cases[selected];
  const icons = cases.map(
    ({ verdict }, index) => verdict && <VerdictLabel key={index} verdict={verdict} size="icon" />,
  );
  const { answers } = problem.withheld;
  return (
    <>
      <CasePicker icons={icons} selected={selected} onSelect={setSelected}>
        <div className="ml-auto flex flex-wrap items-center justify-end gap-1.5 text-xs text-muted">
          <UsageText {...result} />
          <span className="ml-1 flex gap-1.5 text-ink">
            <StepButton problem={problem} onClick={() => stepping.open(result.input)} />
            <ReplayButton problem={problem} input={result.input} />
          </span>
          <PreferredViewToggle />
        </div>
      </CasePicker>
      <Explanation of={result} onGoTo={onGoTo} />
      <CaseDetails rules={problem.rules} result={result} stepping={stepping} />
      {result.expected === null && answers && (
        <p className="text-xs text-muted">
          <ClosedHelp what="answers" closure={answers} />
        </p>
      )}
    </>
  );
}
