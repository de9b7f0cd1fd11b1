import { Linter } from 'eslint';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { partOf } from '../src/lib/features/offline/parts.ts';
import { gzippedSize } from './support/build.ts';
import { puzzle } from './support/game.ts';
import { expect, test } from './support/test.ts';

const read = (path) => readFileSync(path, 'utf8');

test('the fonts come after the first round, within 30 KB', async ({ page, site }) => {
  await page.addInitScript(() => {
    new MutationObserver(() => {
      if (document.querySelector('[data-pattern]')) window.playableAt ??= performance.now();
    }).observe(document, { subtree: true, childList: true });
  });
  await page.goto('play', { waitUntil: 'networkidle' });
  await expect(puzzle(page)).toBeVisible();
  const files = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .map(({ name, startTime }) => ({ name, isEarly: startTime < window.playableAt }))
  );
  const pathsOf = (some) => [...new Set(some.map(({ name }) => name.slice(site.length + 1)))];
  const fonts = files.filter(({ name }) => name.endsWith('.woff2'));
  const early = pathsOf(files.filter(({ isEarly }) => isEarly));
  expect(early).toContain('words/first.json');
  expect(fonts.map(({ isEarly }) => isEarly)).toEqual([false, false, false]);
  expect(gzippedSize(pathsOf(fonts))).toBeLessThanOrEqual(30_000);
  expect(files.filter(({ name }) => name.includes('/api/'))).toEqual([]);
});

test('an English round is not restyled by setting its language again', async ({ page }) => {
  await page.addInitScript(() => {
    window.changes = 0;
    new MutationObserver(() => window.changes++).observe(document, {
      subtree: true,
      attributeFilter: ['lang']
    });
  });
  await page.goto('play');
  await expect(puzzle(page)).toHaveAttribute('data-pattern', /_/);
  expect(await page.evaluate(() => window.changes)).toBe(0);
});

test('the round asks for its scripts ahead of its inline scripts and its policy', () => {
  const page = read('build/play.html');
  const [top] = page.split(/<script|content-security-policy/);
  expect(top).toContain('modulepreload');
  expect(top.match(/<link[^>]+modulepreload/g)).toEqual(page.match(/<link[^>]+modulepreload/g));
});

test('the English offline download stays within 2 MB, and holds no word’s page', () => {
  const precached = [...read('build/sw.js').matchAll(/"url":"([^"]+)"/g)].map(([, url]) =>
    url.replace(/^\.\//, '')
  );
  expect(precached).toEqual(expect.arrayContaining(['', 'play', 'words/1.json', 'word/-']));
  expect(precached.filter((url) => /\bword\/[^-]/.test(url))).toEqual([]);
  const english = precached.filter((url) => [undefined, 'words/en'].includes(partOf(url, '')));
  expect(english.length).toBeLessThan(precached.length);
  expect(gzippedSize([...english, 'sw.js'])).toBeLessThanOrEqual(2_000_000);
});

// SvelteKit builds the worker apart, without the site's browser target.
test('the worker is a classic script in ES2021, which the oldest browsers read', () => {
  const languageOptions = { ecmaVersion: 2021, sourceType: 'script' };
  expect(new Linter().verify(read('build/sw.js'), { languageOptions })).toEqual([]);
  expect(read('build/sw.js')).not.toMatch(/\(\?<[=!]/);
});

test('every word has its page, within 20,000 files', () => {
  const words = [1, 2, 3, 4, 5].flatMap((rarity) => JSON.parse(read(`build/words/${rarity}.json`)));
  expect(words.length).toBeGreaterThanOrEqual(10_000);
  const slugs = JSON.parse(read('data/generated/en/slugs.json'));
  const hasPage = new Set(slugs);
  expect(words.filter((word) => !hasPage.has(word))).toEqual([]);
  expect(readdirSync('build/word').sort()).toEqual(
    ['-', ...slugs].map((slug) => `${slug}.html`).sort()
  );
  expect(readdirSync('build', { recursive: true }).length).toBeLessThan(20_000);
  expect(existsSync('build/.nojekyll')).toBe(true);
});

test('every page has a security policy', () => {
  const pages = [
    ...readdirSync('build').filter((name) => name.endsWith('.html')),
    'word/tiger.html'
  ];
  for (const page of pages)
    expect(read(`build/${page}`), page).toMatch(/content-security-policy"\s+content="default-src/);
});

test('SITE_URL adds canonical links, a sitemap and a preview image', () => {
  const site = 'https://hangman.example/play-here';
  expect(read('.cache/next-release/daily.html')).toContain(`rel="canonical" href="${site}/daily"`);
  expect(read('.cache/next-release/index.html')).toContain(
    `property="og:image" content="${site}/preview.png"`
  );
  expect(read('.cache/next-release/sitemap.xml')).toContain(`<loc>${site}/word/tiger</loc>`);
  expect(read('.cache/next-release/sitemap.xml')).not.toContain('/es/word/');
  expect(existsSync('.cache/next-release/preview.png')).toBe(true);
  expect(read('build/daily.html')).not.toContain('canonical');
  expect(existsSync('build/sitemap.xml')).toBe(false);
});
