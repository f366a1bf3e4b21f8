import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import next from 'eslint-config-next/core-web-vitals';
import importSort from 'eslint-plugin-simple-import-sort';
import globals from 'globals';
import typescript from 'typescript-eslint';

const ROLE_COMPARISON = {
  selector:
    'BinaryExpression:matches([left.name="role"], [left.property.name="role"])[right.value=/^(admin|learner)$/]',
  message: 'Ask the policy in lib/access.',
};

export default defineConfig(
  globalIgnores(['.next', 'dist', 'data', 'lib/db/generated', 'test-results', 'next-env.d.ts']),
  js.configs.recommended,
  // React's rules take any function named `use` for a hook, so they stay with the pages.
  { files: ['app/**/*.{ts,tsx}'], extends: [next] },
  typescript.configs.recommended,
  {
    files: ['**/*.{js,cjs,ts,tsx}'],
    languageOptions: { globals: globals.node },
    plugins: { 'simple-import-sort': importSort },
    rules: {
      eqeqeq: 'error',
      'simple-import-sort/imports': [
        'error',
        { groups: [['^\\u0000', '^node:', '^@?\\w', '^@/', '^\\.']] },
      ],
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
    files: ['{app,bin,lib}/**/*.{ts,tsx}'],
    ignores: ['lib/access/**'],
    rules: { 'no-restricted-syntax': ['error', ROLE_COMPARISON] },
  },
  {
    // So that every call is checked against the endpoint list.
    files: ['app/**/*.{ts,tsx}'],
    // Monaco loads a static file, which is no part of the API.
    ignores: ['app/_client/**', 'app/problems/*/editor/monaco.ts'],
    languageOptions: { globals: globals.browser },
    rules: {
      'no-restricted-globals': [
        'error',
        {
          checkGlobalObject: true,
          globals: ['fetch', 'EventSource', 'XMLHttpRequest'].map((name) => ({
            name,
            message: 'Use useApi, useFetched or useEventStream.',
          })),
        },
      ],
      'no-restricted-syntax': [
        'error',
        ROLE_COMPARISON,
        {
          selector: 'Literal[value=/^.api.v1/], TemplateElement[value.raw=/^.api.v1/]',
          message: 'Use addressOf from lib/api/routes.',
        },
      ],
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
