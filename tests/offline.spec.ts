import { startServer } from '../scripts/servedHost.ts';
import { startStaticHost } from '../scripts/staticHost.ts';
import {
  answerOf,
  button,
  createChallenge,
  expectFigure,
  expectPattern,
  puzzle,
  setHidden,
  startGame,
  win
} from './support/game.ts';
import { cachedUrls, isNextRelease, NEXT_RELEASE, visitOnce } from './support/offline.ts';
import { expect, test as base } from './support/test.ts';

const test = base.extend({
  path: '/Hangman',
  host: async ({ path }, use) => {
    const host = await startStaticHost({ base: path });
    await use(host);
    await host.close();
  },
  baseURL: ({ host }, use) => use(`${host.url}/`)
});

test.use({ serviceWorkers: 'allow' });

for (const path of ['', '/Hangman', '/school/games/hangman']) {
  test.describe(`at ${path}/`, () => {
    test.use({ path });

    test('after one visit to a word’s page, everything works offline', async ({ page, host }) => {
      await visitOnce(page, 'word/tiger');
      host.isDown = true;

      await page.goto('play?utm_source=x');
      await win(page, await answerOf(page));
      await button(page, 'Review').click();
      await expect(page.getByTestId('review')).toBeVisible();
      expect(await startGame(page, 'Hard', { Rarity: 5 })).toMatch(/^[a-z]{9,14}$/);
      expect(await startGame(page, 'Easy', { Topic: 'food' })).toMatch(/^[a-z]{3,6}$/);

      await page.goto('word/Zebra?from=x');
      await expect(page.getByTestId('sense').first()).toContainText('stripes');
      await expect(page).toHaveTitle(/^zebra/);
      await page.goto('word/zzzz');
      await expect(page.getByRole('link', { name: 'Wiktionary' })).toBeVisible();
      await page.goto('daily');
      await expect(puzzle(page)).toBeVisible();
      await page.goto('stats');
      await expectFigure(page, 'played', 1);
      await page.goto(await createChallenge(page, 'wi-fi'));
      await expectPattern(page, '__-__');
      await page.goto('lists');
      await page.getByLabel('Paste').fill('volcano');
      await button(page, 'Play the list').click();
      await expect(page.getByTestId('clue')).toContainText('mountain');
    });
  });
}

test('the manifest is installable, also from a word’s page', async ({
  playwright,
  launchOptions,
  host
}) => {
  // A private window cannot install, so this needs a profile.
  const context = await playwright.chromium.launchPersistentContext(
    test.info().outputPath('profile'),
    launchOptions
  );
  const page = await context.newPage();
  await page.goto(`${host.url}/about`);
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await win(page, await answerOf(page));
  await page.getByTestId('result').getByRole('link').click();
  await expect(page.getByTestId('sense').first()).toBeVisible();
  const session = await context.newCDPSession(page);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  const { url, errors } = await session.send('Page.getAppManifest');
  await context.close();
  expect({ installabilityErrors, url, errors }).toEqual({
    installabilityErrors: [],
    url: `${host.url}/manifest.webmanifest`,
    errors: []
  });
});

test('the menu offers Install where the browser does', async ({ page }) => {
  await page.goto('play');
  await expect(puzzle(page)).toBeVisible();
  await page.evaluate(() =>
    dispatchEvent(
      Object.assign(new Event('beforeinstallprompt'), { prompt: () => (window.prompted = true) })
    )
  );
  await button(page, 'Menu').click();
  await button(page, 'Install').click();
  expect(await page.evaluate(() => window.prompted)).toBe(true);
});

test.describe('on an iPhone', () => {
  test.use({ userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Safari/604.1' });

  test('the menu says how to install', async ({ page }) => {
    await page.goto('./');
    await button(page, 'Menu').click();
    await expect(page.getByText('Add to Home Screen')).toBeVisible();
  });
});

test('a release is offered on coming back, reloads only the tab that took it, and loses nothing', async ({
  page,
  context,
  host
}) => {
  await visitOnce(page, 'play');
  const answer = await answerOf(page);
  await page.keyboard.press(answer[0]);
  const pattern = await puzzle(page).getAttribute('data-pattern');
  const oldScripts = await page
    .locator('link[rel=modulepreload][href*="/entry/"]')
    .evaluateAll((links) => links.map(({ href }) => href));
  expect(await cachedUrls(page)).toEqual(expect.arrayContaining(oldScripts));
  const other = await context.newPage();
  await other.goto('play');
  await expectPattern(other, pattern);

  host.folder = NEXT_RELEASE;
  await setHidden(page, false);
  await expect(page.getByText('A new version is ready.')).toBeVisible({ timeout: 40_000 });
  await expect(isNextRelease(page)).toHaveCount(0);
  await button(page, 'Update').click();
  await expect(isNextRelease(page)).toHaveCount(1);
  await expectPattern(page, pattern);
  expect(oldScripts).toHaveLength(2);
  expect((await cachedUrls(page)).filter((url) => oldScripts.includes(url))).toEqual([]);

  await expect(isNextRelease(other)).toHaveCount(0);
  host.isDown = true;
  await (await context.newCDPSession(other)).send('Network.clearBrowserCache');
  await button(other, 'Menu').click();
  await expect(isNextRelease(other)).toHaveCount(1);
  await expectPattern(other, pattern);
});

test.describe('with no service worker', () => {
  test.use({ serviceWorkers: 'block' });

  test('a tab from before a release recovers from a script that is gone', async ({
    page,
    host
  }) => {
    await page.goto('play');
    const answer = await answerOf(page);
    await page.keyboard.press(answer[0]);
    const pattern = await puzzle(page).getAttribute('data-pattern');
    await page.waitForLoadState('networkidle');
    host.folder = NEXT_RELEASE;
    await button(page, 'Menu').click();
    await expect(isNextRelease(page)).toHaveCount(1);
    await expectPattern(page, pattern);
  });
});

test.describe('at the root of a shared host', () => {
  test.use({ path: '' });

  test('other apps’ caches and pages are left alone', async ({ page, host }) => {
    const theirs = `workbox-precache-v2-${host.url}/other/`;
    await page.goto('robots.txt');
    await page.evaluate(
      async (name) => (await caches.open(name)).put('/other/app.js', new Response('')),
      theirs
    );
    await visitOnce(page, 'play');
    expect(await cachedUrls(page)).toContain(`${host.url}/other/app.js`);
    expect((await page.goto('other/word/tiger')).status()).toBe(404);
    // This could be another app's folder, so the host is asked first.
    expect((await page.goto('stats/', { waitUntil: 'commit' })).status()).toBe(404);
  });
});

test('the static site deals from a service on another port, and never caches it', async ({
  page,
  host
}) => {
  const service = await startServer('dist/hangman.js', 4181);
  try {
    host.folder = NEXT_RELEASE;
    const reply = page.waitForResponse('http://localhost:4181/api/word?*');
    await visitOnce(page, 'play');
    const first = await answerOf(page);
    await win(page, first);
    await button(page, 'Next word').click();
    await expectPattern(page, /^_+$/);
    expect(await (await reply).json()).toContain(await answerOf(page));
    expect((await cachedUrls(page)).filter((url) => url.includes('/api/'))).toEqual([]);
  } finally {
    await service.close();
  }
});
