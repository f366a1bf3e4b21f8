import 'katex/dist/katex.min.css';
import './markdown.css';
import type { ReactNode } from 'react';
import parseMarkdown, { defaultUrlTransform } from 'react-markdown';
import rehypeKatex from 'rehype-katex';
import remarkGfm from 'remark-gfm';
import remarkMath from 'remark-math';
import { imageNameOf, imagePath } from './markdown-images';

interface MarkdownProps {
  /** The problem whose images it names. */
  slug: string;
  /** Addresses of images that the server does not have yet, by name. */
  unsavedImages?: Map<string, string>;
  children: string;
}

/** Markdown with maths. HTML in it stays text. */
export function Markdown({ slug, unsavedImages, children }: MarkdownProps): ReactNode {
  function resolve(address: string, attribute: string): string | undefined {
    const name = attribute === 'src' ? imageNameOf(address) : null;
    if (name === null) return defaultUrlTransform(address) || undefined;
    return unsavedImages?.get(name) ?? (slug ? `/api/v1${imagePath(slug, name)}` : undefined);
  }
  // Called, not rendered, so that what this returns is parsed already and can be kept.
  const elements = parseMarkdown({
    children,
    // Korean writes ranges as 1~20, which must not strike text out.
    remarkPlugins: [[remarkGfm, { singleTilde: false }], remarkMath],
    rehypePlugins: [rehypeKatex],
    urlTransform: resolve,
  });
  return <div className="markdown">{elements}</div>;
}
