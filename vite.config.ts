import { sveltekit } from '@sveltejs/kit/vite';
import { SvelteKitPWA } from '@vite-pwa/sveltekit';
import { defineConfig } from 'vitest/config';
import { BUILD_TARGET } from './scripts/browserFloor.ts';
import { readBuildOptions } from './scripts/buildOptions.js';
import { firstRoundChunks } from './scripts/chunks.ts';
import { PWA_OPTIONS } from './scripts/pwa.ts';
import { TRANSLATED_INTO } from './scripts/translations.js';
import { wordFiles } from './scripts/wordFiles.ts';

const { isServed, wordApiUrl, siteUrl, hasAllWordPages } = readBuildOptions();

/** Saying so keeps the parts of Svelte that only later pages use out of the first round. */
const DECLARATIONS_ONLY = /svelte.src.(reactivity|internal.(client.dom|shared))/;

export default defineConfig({
  plugins: [sveltekit(), firstRoundChunks(), wordFiles(), SvelteKitPWA(PWA_OPTIONS)],
  define: {
    IS_SERVED: isServed,
    TRANSLATED_INTO: JSON.stringify(TRANSLATED_INTO),
    HAS_ALL_WORD_PAGES: hasAllWordPages,
    WORD_API_URL: JSON.stringify(wordApiUrl),
    SITE_URL: JSON.stringify(siteUrl)
  },
  logLevel: process.argv.includes('build') ? 'warn' : 'info',
  server: { fs: { allow: ['data/generated'] } },
  build: {
    target: BUILD_TARGET,
    cssTarget: BUILD_TARGET,
    // The Content Security Policy allows no data: addresses.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rolldownOptions: {
      checks: { pluginTimings: false },
      // Safari 15 needs class fields rewritten, and assigning them is shorter than defining them.
      transform: { assumptions: { setPublicClassFields: true } },
      optimization: { inlineConst: { mode: 'all', pass: 2 } },
      treeshake: { moduleSideEffects: (id) => (DECLARATIONS_ONLY.test(id) ? false : undefined) }
    },
    // Each page preloads its own scripts. A table of every other page's would cost 1.5 KB.
    modulePreload: { polyfill: false, resolveDependencies: () => [] }
  },
  // The stores' runes work only in Svelte's browser build.
  resolve: process.env.VITEST ? { conditions: ['browser'] } : undefined,
  test: {
    include: ['{src,data,scripts}/**/*.test.ts'],
    environment: './tests/support/runes.ts',
    reporters: 'dot',
    maxWorkers: '100%',
    testTimeout: 60_000
  }
});
