import 'katex/dist/katex.min.css';
import './markdown.css';
import type { ReactNode } from 'react';
import ReactMarkdown from 'react-markdown';
import rehypeKatex from 'rehype-katex';
import remarkGfm from 'remark-gfm';
import remarkMath from 'remark-math';

/** Markdown with maths. HTML in it stays text. */
export function Markdown({ children }: { children: string }): ReactNode {
  return (
    <div className="markdown">
      {/* Korean writes ranges as 1~20, which must not strike text out. */}
      <ReactMarkdown
        remarkPlugins={[[remarkGfm, { singleTilde: false }], remarkMath]}
        rehypePlugins={[rehypeKatex]}
      >
        {children}
      </ReactMarkdown>
    </div>
  );
}
