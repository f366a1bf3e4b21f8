import createNextIntlPlugin from 'next-intl/plugin';

/** @type {import('next').NextConfig} */
const config = {
  poweredByHeader: false,
  // Development would otherwise write files into the checkout.
  agentRules: false,
  allowedDevOrigins: ['127.0.0.1'],
  images: { unoptimized: true },
  turbopack: { root: import.meta.dirname },
  // `npm run typecheck` does this, and a first start need not wait for it.
  typescript: { ignoreBuildErrors: true },
};

export default createNextIntlPlugin('./app/_server/intl.ts')(config);
