import {
  button,
  createChallenge,
  key,
  lose,
  openRound,
  puzzle,
  SETTINGS,
  store,
  win
} from './support/game.ts';
import { expect, test } from './support/test.ts';

const FIVE = 'responsibility characteristic transportation representative administration';
// prettier-ignore
const SCREENS = [[320, 568], [568, 320], [375, 667], [667, 375], [768, 1024], [1024, 768], [1366, 650], [1920, 1080]];

function faultsOfFit(page) {
  return page.evaluate(() => {
    const faults = [];
    const root = document.documentElement;
    if (root.scrollWidth > innerWidth || root.scrollHeight > innerHeight)
      faults.push('the page scrolls');
    const parts = [
      ...document.querySelectorAll(
        'header, .sheet, [data-testid=puzzle], [data-testid=clue], .keyboard:not(.isHidden), [data-testid=result], .bar .bar'
      )
    ];
    const boxes = parts.map((part) => part.getBoundingClientRect());
    boxes.forEach((box, index) => {
      const name = parts[index].className || parts[index].tagName;
      if (box.left < 0 || box.top < 0 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1)
        faults.push(`${name} is off the screen`);
      const overlaps = (other) =>
        box.left < other.right - 1 &&
        other.left < box.right - 1 &&
        box.top < other.bottom - 1 &&
        other.top < box.bottom - 1;
      if (boxes.slice(index + 1).some(overlaps)) faults.push(`${name} overlaps another part`);
    });
    for (const word of document.querySelectorAll('[data-testid=puzzle] .word')) {
      if (new Set([...word.children].map((slot) => slot.offsetTop)).size > 1)
        faults.push('a word breaks');
    }
    const bottomOf = (selector) => document.querySelector(selector).getBoundingClientRect().bottom;
    if (bottomOf('[data-testid=hearts]') > bottomOf('.sheet'))
      faults.push('the hearts are cut off');
    return faults;
  });
}

for (const [width, height] of SCREENS) {
  for (const projector of width >= 1024 ? [false, true] : [false]) {
    test(`five long words fit ${width}×${height}${projector ? ' on a projector' : ''}`, async ({
      page
    }) => {
      await page.setViewportSize({ width, height });
      const values = { recent: [FIVE, FIVE], teams: { scores: [10, 20, 30, 40], turn: 0 } };
      await openRound(page, FIVE, { lives: 9, moves: '?', settings: { projector }, values });
      await expect(page.getByTestId('clue')).toContainText('5.');
      expect(await faultsOfFit(page)).toEqual([]);
      await lose(page, FIVE);
      expect(await faultsOfFit(page)).toEqual([]);
    });
  }
}

test('a 16-letter word and a 60-character phrase fit 320 px, with a long clue', async ({
  page
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  for (const word of [
    'misunderstanding',
    'the quick brown fox jumps over the lazy dog and runs far off'
  ]) {
    await page.goto(await createChallenge(page, word, 'A clue. '.repeat(37)));
    await expect(page.getByTestId('clue')).toBeVisible();
    expect(await faultsOfFit(page)).toEqual([]);
  }
});

test('keys run A to Z and are at least 44 px square on a 375×667 phone', async ({ page }) => {
  await openRound(page, 'lantern');
  const keys = page.locator('button[data-letter]');
  expect((await keys.allInnerTexts()).join('')).toBe('ABCDEFGHIJKLMNOPQRSTUVWXYZ');
  const { width, height } = await key(page, 'z').boundingBox();
  expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
});

test('the key layout and the theme are settings that last', async ({ page }) => {
  await openRound(page, 'lantern');
  await button(page, 'Menu').click();
  await page.getByLabel('Key layout').selectOption('azerty');
  await page.getByLabel('Theme').selectOption('dark');
  await page.reload();
  await expect(puzzle(page)).toBeVisible();
  expect((await page.locator('button[data-letter]').allInnerTexts()).join('')).toBe(
    'AZERTYUIOPQSDFGHJKLMWXCVBN'
  );
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(12, 33, 64)');
});

test('a chosen theme beats the system’s', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await store(page, { settings: { ...SETTINGS, theme: 'light' } });
  await page.goto('./');
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(244, 239, 226)');
});

test('pages of text do not scroll sideways at 320 px', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  for (const path of ['./', 'stats', 'create', 'lists', 'about', 'word/recommendation']) {
    await page.goto(path, { waitUntil: 'networkidle' });
    expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(320);
  }
});

for (const [reducedMotion, linesInFirstFrame] of [
  ['no-preference', false],
  ['reduce', true]
]) {
  test(`a deal draws the picture afresh (reduced motion: ${reducedMotion})`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    await openRound(page, 'lantern');
    await win(page, 'lantern');
    const drawing = page.getByTestId('drawing');
    const oldLines = await drawing.locator('svg').elementHandle();
    const hasLines = await button(page, 'Next word').evaluate(async (next) => {
      await new Promise((resolve) => {
        new MutationObserver(resolve).observe(document, {
          subtree: true,
          attributeFilter: ['data-pattern']
        });
        next.click();
      });
      await new Promise(requestAnimationFrame);
      return Boolean(document.querySelector('[data-testid=drawing] svg'));
    });
    expect(hasLines).toBe(linesInFirstFrame);
    await expect(drawing.locator('svg')).toBeVisible();
    await expect(drawing.getByText('VOID')).toBeHidden();
    expect(await oldLines.evaluate((lines) => lines.isConnected)).toBe(false);
  });
}
