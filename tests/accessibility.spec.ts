import AxeBuilder from '@axe-core/playwright';
import { button, createChallenge, key, lose, openRound, puzzle, win } from './support/game.ts';
import { expect, test } from './support/test.ts';

test.use({ reducedMotion: 'reduce' });

/** Each calls `check` at every screen that it passes through. */
const TOURS = {
  async 'the start and a round'(page, check) {
    await page.goto('./');
    await check(page.getByTestId('drawing'));
    await button(page, 'Start Game').click();
    await button(page, 'More options').click();
    await check(page.getByLabel('Topic'));
    await openRound(page, 'lantern', { moves: 'eaz?', values: { recent: ['cat', 'lantern'] } });
    await check(page.getByTestId('clue'));
    await win(page, 'lantern');
    await check(button(page, 'Next word'));
    await button(page, 'Review').click();
    await check(page.getByTestId('review'));
    await page.keyboard.press('Escape');
    await button(page, 'Menu').click();
    await check(page.getByLabel('Theme'));
  },
  async 'a loss, the record and the daily'(page, check) {
    await openRound(page, 'lantern cat', {
      settings: { projector: true },
      values: { teams: { scores: [1, 2], turn: 0 } }
    });
    await check(button(page, 'Reveal'));
    await button(page, 'Exit').click();
    await lose(page, 'lantern cat');
    await check(button(page, 'Stay'));
    await page.goto('stats');
    await check(page.getByTestId('met-word').first().getByRole('link'));
    await page.goto('daily');
    await button(page, 'Archive').click();
    await check(page.getByRole('dialog'));
  },
  async 'own words'(page, check) {
    const link = await createChallenge(page, 'wi-fi', 'No wires');
    await check(page.getByTestId('qr-code'));
    await page.goto(link);
    await win(page, 'wifi');
    await check(button(page, 'Challenge back'));
    await page.goto('lists');
    await page.getByLabel('Paste').fill('Week 4:\n\n1. volcano - Erupts\n2. вулкан');
    await button(page, 'Save').click();
    await check(page.getByTestId('saved-list'));
    await button(page, 'Play the list').click();
    await lose(page, 'volcano');
    await button(page, 'See the summary').click();
    await check(page.getByTestId('list-summary'));
  },
  async 'pages of text'(page, check) {
    for (const path of [
      'word/light',
      'word/zzzz',
      'about',
      'nowhere',
      'challenge#1.x',
      'practise'
    ]) {
      await page.goto(path, { waitUntil: 'networkidle' });
      await check(page.getByRole('heading', { level: 1 }));
    }
  }
};

for (const colorScheme of ['light', 'dark']) {
  for (const [name, tour] of Object.entries(TOURS)) {
    test(`axe finds nothing in ${name}, ${colorScheme}`, async ({ page }) => {
      await page.emulateMedia({ colorScheme });
      await tour(page, async (landmark) => {
        await expect(landmark).toBeVisible();
        const { violations } = await new AxeBuilder({ page })
          .options({ preload: false, rules: { 'target-size': { enabled: true } } })
          .analyze();
        expect(violations.map(({ id, nodes }) => `${page.url()} ${id}: ${nodes[0].html}`)).toEqual(
          []
        );
      });
    });
  }
}

test('each turn is spoken, and the board can be read again', async ({ page }) => {
  await openRound(page, 'lantern', { moves: 'axyz' });
  const announcer = page.getByTestId('announcer');
  await page.keyboard.press('n');
  await expect(announcer).toHaveText(
    'N is in the word, positions 3 and 7. Blank, A, N, blank, blank, blank, N. 3 lives left.'
  );
  await expect(puzzle(page)).toHaveAttribute('aria-hidden', 'true');
  await expect(key(page, 'n')).toHaveAccessibleName('N, hit');
  await expect(key(page, 'x')).toHaveAccessibleName('X, miss');
  await expect(page.getByText('7 letters. Blank, A, N')).toHaveCount(1);
  await page.keyboard.press('?');
  await expect(announcer).toHaveText(/^7 letters\. Blank, A, N/);
});

test('in forced colors a hit and a miss differ in shape, and the stamp survives reduced motion', async ({
  page
}) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await openRound(page, 'lantern', { moves: 'az' });
  const marks = [key(page, 'a'), key(page, 'z')].map((each) => each.locator('path'));
  for (const mark of marks) await expect(mark).toBeVisible();
  expect(await marks[0].getAttribute('d')).not.toBe(await marks[1].getAttribute('d'));
  await win(page, 'lantern');
  await expect(page.getByText('VOID')).toHaveCSS('opacity', '1');
});
