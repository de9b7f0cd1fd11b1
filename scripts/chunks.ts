import type { Plugin, Rolldown } from 'vite';

const isEntryFor =
  (pattern: RegExp) =>
  (id: string): boolean =>
    pattern.test(id.replaceAll('\\', '/'));

/**
 * Left alone, the bundler cuts what `/play` needs into some twenty files, and a phone fetches six
 * at a time. This makes two: what every page needs, and the board.
 */
const GROUPS: Rolldown.CodeSplittingGroup[] = [
  {
    name: 'shell',
    priority: 2,
    test: isEntryFor(
      /kit\/src\/runtime\/client\/entry\.js$|client-optimized\/app\.js$|routes\/\+(layout|error)\.svelte$|node_modules\/svelte\//
    )
  },
  { name: 'board', priority: 1, test: isEntryFor(/routes\/play\/\+page\.svelte$/) }
];

export function firstRoundChunks(): Plugin {
  let isBrowserBuild = false;
  return {
    name: 'first-round-chunks',
    configResolved: ({ build }) => void (isBrowserBuild = !build.ssr),
    outputOptions: (options) =>
      isBrowserBuild ? { ...options, codeSplitting: { groups: GROUPS } } : null
  };
}
