import js from '@eslint/js';
import { defineConfig, includeIgnoreFile } from 'eslint/config';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import { fileURLToPath } from 'node:url';
import ts from 'typescript-eslint';

/** Each layer of `src/lib`, with the layers it may import. */
const LAYERS = {
  game: [],
  sharing: ['game'],
  server: ['game'],
  client: ['game', 'sharing'],
  state: ['game', 'sharing', 'client'],
  ui: ['game', 'sharing'],
  screens: ['game', 'sharing', 'client', 'state', 'ui']
};
const PURE_LAYERS = ['game', 'sharing'];

const layerRules = Object.entries(LAYERS).map(([layer, allowed]) => {
  const banned = Object.keys(LAYERS).filter((name) => name !== layer && !allowed.includes(name));
  const patterns = [
    { regex: `^(#lib|\\.\\.)/(\\.\\./)*(${banned.join('|')})/`, message: 'Imports run one way.' }
  ];
  if (PURE_LAYERS.includes(layer)) {
    patterns.push({ regex: '^(svelte|\\$app|node:)', message: 'This layer is pure.' });
  }
  return {
    files: [`src/lib/${layer}/**`],
    ignores: ['**/*.test.ts'],
    rules: { 'no-restricted-imports': ['error', { patterns }] }
  };
});

export default defineConfig(
  includeIgnoreFile(fileURLToPath(new URL('.gitignore', import.meta.url))),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    // TypeScript knows the DOM's type names, and this rule does not.
    rules: { 'no-undef': 'off' }
  },
  {
    files: ['**/*.ts', '**/*.svelte'],
    ignores: ['**/*.test.ts', 'tests/**'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }]
    }
  },
  layerRules,
  {
    files: PURE_LAYERS.map((layer) => `src/lib/${layer}/**`),
    ignores: ['**/*.test.ts'],
    rules: {
      'no-restricted-globals': ['error', 'window', 'document', 'localStorage', 'fetch'],
      'no-restricted-properties': [
        'error',
        { object: 'Date', property: 'now' },
        { object: 'Math', property: 'random' }
      ]
    }
  }
);
