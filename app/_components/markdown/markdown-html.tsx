import 'katex/dist/katex.min.css';
import './markdown.css';
import type { ReactNode } from 'react';

/** Takes only what lib/markdown has made. */
export function MarkdownHtml({ html }: { html: string }): ReactNode {
  return <div className="markdown" dangerouslySetInnerHTML={{ __html: html }} />;
}
