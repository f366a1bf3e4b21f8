import { X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useRef } from 'react';
import { IconButton } from '@/app/_components/button';
import { lazyPart } from '@/app/_components/lazy-part';
import type { StepRequest } from '@/app/_components/stepper/stepping';
import { useStepRequest } from '@/app/_components/stepper/use-step-request';
import type { ProblemDetail } from '@/lib/schemas';
import { ClosedHelp } from './closed-help';
import type { EditorState } from './editor/use-editor';
import type { Side } from './panes';

const Stepper = lazyPart(async () => (await import('@/app/_components/stepper/stepper')).Stepper);

export type LeftTab = 'statement' | 'clues' | 'editorial' | 'history' | 'steps';

interface View {
  side: Side;
  leftTab: LeftTab;
}

interface StepsTabOptions {
  problem: ProblemDetail;
  editorState: EditorState;
  view: View;
  onView: (view: View) => void;
  /** Set for a guest. */
  signIn: (() => void) | null;
}

interface StepsTab {
  open: (request: StepRequest) => void;
  /** On the code in the editor, once there is one. */
  openOnDraft: ((input: string) => void) | null;
  /** One while it is open, and otherwise none. */
  tabs: { id: 'steps'; label: string; content: ReactNode; isKept: true }[];
  closeButton: ReactNode;
}

/** The stepper stands beside the statement, so that the code and the result both stay in view. */
export function useStepsTab({
  problem,
  editorState,
  view,
  onView,
  signIn,
}: StepsTabOptions): StepsTab {
  const t = useTranslations('stepper');
  const { editor, language } = editorState;
  const { request, ...requests } = useStepRequest();
  const viewBefore = useRef(view);
  const isSelected = view.leftTab === 'steps';

  function open(next: StepRequest): void {
    if (signIn) return signIn();
    if (!isSelected) viewBefore.current = view;
    requests.open(next);
    onView({ side: 'problem', leftTab: 'steps' });
  }
  const close = () => requests.close(() => onView(viewBefore.current));
  const openOnDraft =
    editor &&
    ((input: string) => open({ code: { language, source: editor.sourceOf(language) }, input }));

  const { answers: exam } = problem.withheld;
  // An exam may open while a recording is on show.
  const content = exam ? (
    <p className="p-5 text-sm text-muted">
      <ClosedHelp what="exam" closure={exam} />
    </p>
  ) : (
    request && (
      <Stepper
        problem={problem}
        request={request}
        editor={isSelected ? editor?.forStepper : null}
        onRecordAgain={() => openOnDraft?.(request.input)}
        onClose={close}
      />
    )
  );
  return {
    open,
    openOnDraft,
    tabs: request ? [{ id: 'steps', label: t('title'), content, isKept: true }] : [],
    closeButton: isSelected && <IconButton label={t('close')} icon={X} onClick={close} />,
  };
}
