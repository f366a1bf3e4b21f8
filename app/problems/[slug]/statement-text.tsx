import type { ReactNode } from 'react';
import { MarkdownHtml } from '@/app/_components/markdown/markdown-html';
import { REPLAY_MARK } from '@/lib/markdown/html';
import { htmlOf } from '@/lib/markdown/stored';
import { getServices } from '@/lib/services';

interface StatementTextProps {
  slug: string;
  /** It comes last, unless the statement has a place for it. */
  replay?: (isPlaced: boolean) => ReactNode;
  children: string;
}

export async function StatementText({
  slug,
  replay,
  children,
}: StatementTextProps): Promise<ReactNode> {
  const [opening, rest] = (await htmlOf(getServices().db, slug, children)).split(REPLAY_MARK);
  return (
    <>
      <MarkdownHtml html={opening} />
      {replay?.(rest !== undefined)}
      {rest && <MarkdownHtml html={rest} />}
    </>
  );
}
