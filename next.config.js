import { PHASE_PRODUCTION_BUILD, PHASE_PRODUCTION_SERVER } from 'next/constants.js';

/** @type {import('next').NextConfig} */
const config = {
  poweredByHeader: false,
  // Development would otherwise write files into the checkout.
  agentRules: false,
  allowedDevOrigins: ['127.0.0.1'],
  // Loading every route at once would delay each start.
  experimental: { preloadEntriesOnStart: false },
  // Every browser gets the title with the page. Streamed, it can be missing after a refresh.
  htmlLimitedBots: /./,
  images: { unoptimized: true },
  turbopack: {
    root: import.meta.dirname,
    // monaco-vim's browser build has a Monaco of its own, and its module names Monaco's old paths.
    resolveAlias: {
      'monaco-vim': './node_modules/monaco-vim/dist/index.mjs',
      'monaco-editor/esm/vs/editor/editor.api': 'monaco-editor/editor/editor.api',
      'monaco-editor/esm/vs/editor/common/commands/shiftCommand':
        'monaco-editor/editor/common/commands/shiftCommand',
      // Its browser build needs a document, which the worker of the Markdown preview lacks.
      'decode-named-character-reference':
        './node_modules/decode-named-character-reference/index.js',
    },
  },
  // `npm run typecheck` does this, and a first start need not wait for it.
  typescript: { ignoreBuildErrors: true },
};

/** @param {string} phase */
export default async function configure(phase) {
  // The plug-in serves only the bundler, and fails unless the working folder is the checkout.
  if (phase === PHASE_PRODUCTION_SERVER) return config;
  const { default: createNextIntlPlugin } = await import('next-intl/plugin');
  // Source maps would take a tenth of a build's time, and most of its size.
  const withMaps = phase !== PHASE_PRODUCTION_BUILD;
  return createNextIntlPlugin('./app/_server/intl.ts')({
    ...config,
    experimental: {
      ...config.experimental,
      turbopackSourceMaps: withMaps,
      turbopackInputSourceMaps: withMaps,
    },
  });
}
