import { renderMarkdown } from '@/lib/markdown/render';

addEventListener('message', ({ data }: MessageEvent<string>) => postMessage(renderMarkdown(data)));
