import type { Plugin, Rolldown } from 'vite';
import { fingerprint } from './fingerprint.js';

/**
 * Left alone, the bundler cuts what a round needs into some twenty files, which compress worse and
 * take longer to start. Each of these takes the files named, and what they import that no earlier
 * one has taken.
 */
// prettier-ignore
const CHUNKS = {
  framework: [
    'svelte/src/internal/client/index.js', 'legacy/legacy-client.js',
    'client/entry.js', 'runtime/app/navigation.js', 'runtime/app/state/index.js'
  ],
  // The board comes with every page: a file of its own would cost each round 1.4 KB more.
  game: [
    'client-optimized/app.js', '+layout.svelte', '+error.svelte', 'Meta.svelte',
    'board/Board.svelte', 'board/game.svelte.ts', 'browser/arrival.ts',
    'dictionary/messages.ts', 'rules/presets.ts', 'rules/topics.ts', 'free/mode.ts'
  ],
  dealing: ['dictionary/wordLists.ts', 'word-language/following.svelte.ts', 'storage/byLanguage.ts'],
  linked: ['links/following.ts'],
  free: ['free/freePlay.svelte.ts', 'free/wordSource.ts'],
  challenge: ['challenge/mode.ts'],
  list: ['ListScreen.svelte'],
  daily: ['daily/mode.ts', 'daily/schedule.ts', 'languages/plays.ts'],
  run: ['run/mode.ts', 'run/runs.ts', 'run/scoring.ts', 'run/stages.ts'],
  trickster: ['trickster/mode.ts', 'trickster/messages.ts']
};

const isAmong = (files: string[], id: string): boolean =>
  files.some((file) => id.replaceAll('\\', '/').endsWith(`/${file}`));

const GROUPS: Rolldown.CodeSplittingGroup[] = Object.entries(CHUNKS).map(
  ([name, files], order) => ({ name, test: (id) => isAmong(files, id), priority: 100 - order })
);

/** No round needs these parts of Svelte, but its index imports them, so `framework` would take them. */
const FORM_BINDINGS: Rolldown.CodeSplittingGroup = {
  name: 'bindings',
  test: /svelte.src.internal.(client.dom.elements.bindings.(?!this|shared)|shared.clone)/,
  includeDependenciesRecursively: false,
  priority: 200
};

const TRANSLATION = /\/languages\/(?!en\/)(\w+)\/(?:messages\/)?(\w+)\.ts$/;
const IN_FIRST_PART = ['first', 'counts', 'wording'];

/** Two files a translation. What languages share stays outside, or one would load another's. */
const TRANSLATIONS: Rolldown.CodeSplittingGroup = {
  name(id) {
    const [path, code, file] = TRANSLATION.exec(id.replaceAll('\\', '/')) ?? [''];
    if (IN_FIRST_PART.includes(file)) return `languages/${code}/first`;
    return path.includes('/messages/') ? `languages/${code}/later` : null;
  },
  includeDependenciesRecursively: false
};

/** `app.html` preloads a translation, and can know the version but no hash. */
function namingTranslations(otherwise: string): (chunk: { name: string }) => string {
  const version = fingerprint();
  return ({ name }) =>
    /^languages\/\w+\/(first|later)$/.test(name)
      ? `_app/immutable/${name}.${version}.js`
      : otherwise;
}

/** A script lists the styles of all that it can import, so their names are kept short. */
function namingStyles(otherwise: string): (asset: { names: string[] }) => string {
  return ({ names }) =>
    names[0]?.endsWith('.css') ? '_app/immutable/assets/[hash:6].css' : otherwise;
}

/** Has V8 compile these files on another thread as they download, not piecemeal as they run. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad\n';

const isGrouped = (id: string): boolean => isAmong(Object.values(CHUNKS).flat(), id);

/**
 * SvelteKit finds a page's preloads and styles in Vite's manifest, and passes over any file that it
 * has first met behind an `import()`. Each such file would cost the page another round trip.
 */
function withoutLazyImports(manifest: string): string {
  return JSON.stringify(JSON.parse(manifest), (key, value: unknown) =>
    key === 'dynamicImports' ? undefined : value
  );
}

export function firstRoundChunks(): Plugin {
  let isBrowserBuild = false;
  return {
    name: 'first-round-chunks',
    configResolved: ({ build }) => void (isBrowserBuild = !build.ssr),
    // A group may leave its imports to others only if an entry may export more than it declares.
    options: (options) =>
      isBrowserBuild ? { ...options, preserveEntrySignatures: 'allow-extension' } : null,
    outputOptions: (options) =>
      isBrowserBuild
        ? {
            ...options,
            codeSplitting: { groups: [FORM_BINDINGS, ...GROUPS, TRANSLATIONS] },
            chunkFileNames: namingTranslations(String(options.chunkFileNames)),
            assetFileNames: namingStyles(String(options.assetFileNames))
          }
        : null,
    generateBundle: {
      // After Vite has put its own line at the top.
      order: 'post',
      handler(_, bundle) {
        if (!isBrowserBuild) return;
        for (const file of Object.values(bundle)) {
          if (file.type === 'chunk' && file.moduleIds.some(isGrouped))
            file.code = COMPILE_HINT + file.code;
          if (file.type === 'asset' && file.fileName === '.vite/manifest.json')
            file.source = withoutLazyImports(String(file.source));
        }
      }
    }
  };
}
