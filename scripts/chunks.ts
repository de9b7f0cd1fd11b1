import type { Plugin, Rolldown } from 'vite';
import { foldEntriesInto } from './entryFolding.ts';

const SHELL = [
  /node_modules[\\/]svelte[\\/]/,
  /runtime[\\/]client[\\/]entry\.js$/,
  /client-optimized[\\/]app\.js$/,
  /routes[\\/]\+(layout|error)\.svelte$/
];

/**
 * Left alone, the bundler cuts what `/play` needs into some twenty files, and a phone fetches six
 * at a time. This makes two: what every page needs, and the board.
 */
const GROUPS: Rolldown.CodeSplittingGroup[] = [
  { name: 'shell', priority: 2, test: (id) => SHELL.some((pattern) => pattern.test(id)) },
  { name: 'board', priority: 1, test: /routes[\\/]play[\\/]\+page\.svelte$/ }
];

/** Has V8 compile these files on another thread as they download, not piecemeal as they run. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad\n';

export function firstRoundChunks(): Plugin {
  let isBrowserBuild = false;
  return {
    name: 'first-round-chunks',
    configResolved: ({ build }) => void (isBrowserBuild = !build.ssr),
    // SvelteKit destructures Svelte's namespace, which keeps every export of Svelte in the bundle.
    transform: {
      filter: { id: /kit.src.runtime.client.client\.js$/ },
      handler: (code) =>
        code.replace(/^const (\{[\w\s,]+\}) = svelte;$/m, "import $1 from 'svelte';")
    },
    outputOptions: (options) =>
      isBrowserBuild ? { ...options, codeSplitting: { groups: GROUPS } } : null,
    generateBundle: {
      // After Vite has put its own line at the top.
      order: 'post',
      handler(_, bundle) {
        if (!isBrowserBuild) return;
        for (const file of Object.values(bundle)) {
          if (file.type !== 'chunk' || !GROUPS.some(({ name }) => name === file.name)) continue;
          file.code = COMPILE_HINT + file.code;
          foldEntriesInto(file, bundle);
        }
      }
    }
  };
}
