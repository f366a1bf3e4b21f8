import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import next from 'eslint-config-next/core-web-vitals';
import importSort from 'eslint-plugin-simple-import-sort';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** Imports run one way: bin → app → lib → judge. */
const IMPORT_ZONES = [
  { target: './judge', from: ['./lib', './app', './bin'], message: 'The judge is a library.' },
  {
    target: './judge/contract',
    from: './judge',
    except: ['./contract'],
    message: 'It must stay safe for the browser.',
  },
  {
    target: './judge/sandbox',
    from: './judge/languages',
    message: 'A sandbox knows no languages.',
  },
  {
    target: './lib',
    from: ['./app', './bin'],
    message: 'Logic does not depend on pages or entry points.',
  },
  { target: './app', from: './bin', message: 'Pages get what they need through the services.' },
  {
    target: './app',
    from: './judge',
    except: ['./contract'],
    message: 'Pages take only the contract from the judge.',
  },
  {
    target: ['./bin/worker.ts', './lib/jobs/worker.ts'],
    from: './lib/db',
    message: 'A worker never opens the database.',
  },
];

export default defineConfig(
  globalIgnores(['.next', 'dist', 'data', 'lib/db/generated', 'test-results', 'next-env.d.ts']),
  js.configs.recommended,
  // React's rules take any function named `use` for a hook, so they stay with the pages.
  { files: ['app/**/*.{ts,tsx}'], extends: [next] },
  typescript.configs.recommended,
  {
    files: ['**/*.{js,cjs,ts,tsx}'],
    languageOptions: { globals: globals.node },
    plugins: { 'simple-import-sort': importSort, import: next[0].plugins.import },
    settings: { 'import/resolver': next[0].settings['import/resolver'] },
    rules: {
      eqeqeq: 'error',
      'simple-import-sort/imports': [
        'error',
        { groups: [['^\\u0000', '^node:', '^@?\\w', '^@/', '^\\.']] },
      ],
      'import/no-restricted-paths': ['error', { zones: IMPORT_ZONES }],
      '@typescript-eslint/no-unused-vars': [
        'error',
        { varsIgnorePattern: '^_', argsIgnorePattern: '^_' },
      ],
    },
  },
  {
    files: ['{app,bin,judge,lib}/**/*.{ts,tsx}'],
    extends: [typescript.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { '@typescript-eslint/unbound-method': 'off' },
  },
  {
    files: ['app/**'],
    ignores: ['app/_components/link.tsx'],
    rules: {
      'no-restricted-imports': [
        'error',
        { name: 'next/link', message: 'Use _components/link, which shows that a page is loading.' },
      ],
    },
  },
  {
    files: ['judge/**'],
    rules: {
      'no-restricted-imports': ['error', { patterns: ['next', 'next/*', 'react', '@prisma/*'] }],
    },
  },
  {
    // These run inside the sandbox as plain scripts.
    files: ['judge/**/*.cjs', 'problems/**/*.js'],
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  {
    // Playwright reads what a fixture depends on from this pattern, so even none must be written.
    files: ['tests/e2e/**'],
    rules: { 'no-empty-pattern': ['error', { allowObjectPatternsAsParameters: true }] },
  },
  {
    // The judge calls a solution's top-level function, so only unused locals are mistakes.
    files: ['problems/**/*.js'],
    languageOptions: { sourceType: 'script', parserOptions: { sourceType: 'script' } },
    rules: { '@typescript-eslint/no-unused-vars': ['error', { vars: 'local' }] },
  },
);
