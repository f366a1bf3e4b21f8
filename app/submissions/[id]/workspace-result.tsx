'use client';

import type { ReactNode } from 'react';
import { OutcomeView } from '@/app/problems/[slug]/results/outcome-view';
import { useRunInputs } from '@/app/problems/[slug]/use-run-inputs';
import type { Draft, ProblemDetail, SubmissionView } from '@/lib/schemas';
import { showLine } from './code-listing';

interface WorkspaceResultProps {
  problem: ProblemDetail;
  submission: SubmissionView;
  code: Draft;
  accountId: string | null;
}

/** The result as the problem's page shows it, with its verdict history and counterexample. */
export function WorkspaceResult({
  problem,
  submission,
  code,
  accountId,
}: WorkspaceResultProps): ReactNode {
  const runInputs = useRunInputs(problem, accountId);
  return (
    <div className="card">
      <OutcomeView
        outcome={{ kind: 'submission', code, submission }}
        problem={problem}
        runInputs={runInputs}
        onMarks={() => {}}
        onGoTo={({ line }) => showLine(line)}
      />
    </div>
  );
}
