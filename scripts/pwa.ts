import type { SvelteKitPWAOptions } from '@vite-pwa/sveltekit';

declare const self: { registration: { scope: string } };

/** Every path is relative, so that one build works wherever it is put. */
export const PWA_OPTIONS: Partial<SvelteKitPWAOptions> = {
  base: './',
  scope: './',
  kit: { base: './' },
  injectRegister: false,
  registerType: 'prompt',
  manifest: {
    name: 'Hangman',
    short_name: 'Hangman',
    description: 'Guess the word, then learn it. Works offline, with words fit for a classroom.',
    lang: 'en',
    start_url: './',
    scope: './',
    display: 'standalone',
    background_color: '#0c2140',
    theme_color: '#0c2140',
    categories: ['games', 'education'],
    icons: [
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' }
    ],
    shortcuts: [{ name: 'Daily word', url: './daily' }]
  },
  workbox: {
    cacheId: 'hangman',
    globPatterns: [
      'client/**/*.{js,css,woff2,svg,webmanifest}',
      'client/icon-192.png',
      'prerendered/pages/{*.html,notices.txt,word/-.html,words/*.json}'
    ],
    globIgnores: ['**/404.html'],
    ignoreURLParametersMatching: [/./],
    clientsClaim: true,
    inlineWorkboxRuntime: true,
    sourcemap: false,
    // At a host's root this would also delete the caches of apps below it. Old entries go without it.
    cleanupOutdatedCaches: false,
    // Its patterns cannot see the scope, so it would answer for those apps' pages too.
    navigateFallback: null,
    runtimeCaching: [
      {
        urlPattern: ({ request, url }) => {
          const words = `${self.registration.scope}word/`;
          const isWordPage = url.href.startsWith(words) && /\/word\/[^/]+$/.test(url.pathname);
          return request.mode === 'navigate' && isWordPage;
        },
        // That cache stays empty, so every word gets the neutral page, which reads the shards.
        handler: 'CacheOnly',
        options: { precacheFallback: { fallbackURL: 'word/-' } }
      }
    ]
  }
};
