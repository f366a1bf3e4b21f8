'use client';

import { Play, Send } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { Button } from '@/app/_components/button';
import { Tabs } from '@/app/_components/tabs';
import type { ProblemDetail } from '@/lib/api/schemas';
import { EditorPane } from './editor/editor-pane';
import { useEditor } from './editor/use-editor';
import { History } from './history';
import { Panes, type Side } from './panes';
import { InputCases } from './results/input-cases';
import { OutcomeView } from './results/outcome-view';
import { useJudging } from './use-judging';
import { useShortcuts } from './use-shortcuts';

interface WorkspaceProps {
  problem: ProblemDetail;
  accountId: string | null;
  statement: ReactNode;
}

export function Workspace({ problem, accountId, statement }: WorkspaceProps): ReactNode {
  const t = useTranslations('workspace');
  const editorState = useEditor(problem, accountId);
  const { editor, language, chooseLanguage } = editorState;
  const [side, setSide] = useState<Side>('problem');
  const [leftTab, setLeftTab] = useState<'statement' | 'history'>('statement');
  const [lowerTab, setLowerTab] = useState<'inputs' | 'result'>('inputs');
  /** Null while they are the samples, untouched. */
  const [ownInputs, setOwnInputs] = useState<string[] | null>(null);

  const judging = useJudging({
    slug: problem.slug,
    signedIn: accountId !== null,
    onMarks: (code, marks) => editor?.mark(code, marks),
    onReopened(code) {
      editor?.replace(code);
      chooseLanguage(code.language);
      setSide('code');
      setLowerTab('result');
    },
  });
  const { outcome, busy } = judging;

  function send(action: 'run' | 'submit'): void {
    if (!editor || busy) return;
    setLowerTab('result');
    judging[action]({ language, source: editor.sourceOf(language) }, ownInputs ?? undefined);
  }
  useShortcuts({ run: () => send('run'), submit: () => send('submit') });

  const actions = (
    <>
      <Button
        icon={Play}
        title={t('runKeys')}
        disabled={!editor || busy}
        onClick={() => send('run')}
      >
        {t('run')}
      </Button>
      <Button
        variant="primary"
        icon={Send}
        title={t('submitKeys')}
        disabled={!editor || busy}
        onClick={() => send('submit')}
      >
        {t('submit')}
      </Button>
    </>
  );
  const history = (
    <History
      problem={problem}
      signedIn={accountId !== null}
      current={outcome?.kind === 'submission' ? outcome.submission : null}
      onOpen={editor ? (id) => judging.reopen(id) : null}
    />
  );
  const inputs = <InputCases problem={problem} ownInputs={ownInputs} onChange={setOwnInputs} />;
  const result = <OutcomeView outcome={outcome} onGoTo={(mark) => editor?.goTo(mark)} />;

  return (
    <Panes
      side={side}
      onSide={setSide}
      problem={
        <Tabs
          selected={leftTab}
          onSelect={setLeftTab}
          tabs={[
            { id: 'statement', label: t('statement'), content: statement },
            { id: 'history', label: t('history'), content: history },
          ]}
        />
      }
      editor={<EditorPane problem={problem} actions={actions} {...editorState} />}
      results={
        <Tabs
          selected={lowerTab}
          onSelect={setLowerTab}
          tabs={[
            { id: 'inputs', label: t('inputs'), content: inputs },
            { id: 'result', label: t('result'), content: result },
          ]}
        />
      }
    />
  );
}
