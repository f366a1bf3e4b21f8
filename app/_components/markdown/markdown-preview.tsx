import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { addressOf } from '@/lib/api/routes';
import { MAX_HTML_MB, RENDER_SECONDS, withImages } from '@/lib/markdown/html';
import { Notice } from '../feedback';
import { MarkdownHtml } from './markdown-html';

const PAUSE_MS = 150;
/** Laying out more than this at each change would be felt in the typing. */
const LONG_HTML = 200_000;

type Preview = { html: string } | { fault: 'tooComplex' | 'notLoaded' };

/** Renders as the server does, in a worker that is ended when it is late or its text is stale. */
function usePreview(markdown: string): Preview {
  const [preview, setPreview] = useState<Preview>({ html: '' });
  const idle = useRef<Worker | null>(null);
  useEffect(() => {
    let busy: Worker | null = null;
    let timer = setTimeout(() => {
      busy = idle.current ?? new Worker(new URL('./markdown.worker.ts', import.meta.url));
      idle.current = null;
      busy.onmessage = ({ data: html }: MessageEvent<string | null>) => {
        [idle.current, busy] = [busy, null];
        finish(html === null ? { fault: 'tooComplex' } : { html });
      };
      busy.onerror = () => finish({ fault: 'notLoaded' });
      busy.postMessage(markdown);
      timer = setTimeout(() => finish({ fault: 'tooComplex' }), RENDER_SECONDS * 1000);
    }, PAUSE_MS);
    function stop(): void {
      clearTimeout(timer);
      busy?.terminate();
    }
    function finish(result: Preview): void {
      stop();
      setPreview(result);
    }
    return stop;
  }, [markdown]);
  useEffect(
    () => () => {
      idle.current?.terminate();
      idle.current = null;
    },
    [],
  );
  return preview;
}

interface MarkdownPreviewProps {
  /** The problem whose images it names. Empty until that is created. */
  slug: string;
  /** Addresses of images that the server does not have yet, by name. */
  unsavedImages: Map<string, string>;
  children: string;
}

export function MarkdownPreview({
  slug,
  unsavedImages,
  children,
}: MarkdownPreviewProps): ReactNode {
  const t = useTranslations('admin.transfer.preview');
  const preview = usePreview(children);
  const html = useMemo(() => {
    const savedAt = (name: string) =>
      slug
        ? addressOf('GET /problems/{slug}/images/{name}', { params: { slug, name } })
        : undefined;
    return 'html' in preview
      ? withImages(preview.html, (name) => unsavedImages.get(name) ?? savedAt(name))
      : '';
  }, [preview, slug, unsavedImages]);
  if ('fault' in preview) {
    const limits = { seconds: RENDER_SECONDS, limitMb: MAX_HTML_MB };
    return <Notice tone="bad">{t(preview.fault, limits)}</Notice>;
  }
  return (
    <div className={html.length > LONG_HTML ? 'markdown-long' : undefined}>
      <MarkdownHtml html={html} />
    </div>
  );
}
