import {
  button,
  expectPattern,
  expectResult,
  goByMenu,
  lose,
  openRound,
  result,
  setHidden,
  win
} from './support/game.ts';
import { expect, test } from './support/test.ts';

test.beforeEach(({ page }) => page.clock.install());

async function expectToStay(page, status = 'lost') {
  await page.clock.runFor(40_000);
  await expectResult(page, status);
  await expect(button(page, 'Stay')).toHaveCount(0);
}

test('it is shown and announced, with five more seconds for each further word', async ({
  page
}) => {
  await openRound(page, 'cat dog hen');
  await lose(page, 'cat dog hen');
  await expect(page.getByTestId('announcer')).toContainText('Next word in 20 seconds');
  await expect(button(page, 'Next word')).toHaveText(/\(\d+\)/);
  await page.clock.runFor(11_000);
  await expectResult(page, 'lost');
  await page.clock.runFor(9000);
  await expectPattern(page, /^_+$/);
});

const STOPPERS = {
  Stay: (page) => button(page, 'Stay').click(),
  'a click on the card': (page) => result(page).getByRole('heading').click(),
  'tabbing into the card': (page) => page.keyboard.press('Tab'),
  'hiding the tab': (page) => setHidden(page, true),
  'opening the menu': (page) => button(page, 'Menu').click(),
  'a reload': (page) => page.reload(),
  'leaving the page': async (page) => {
    await goByMenu(page, 'Help');
    await page.clock.runFor(40_000);
    await page.goBack();
  }
};

for (const [name, stop] of Object.entries(STOPPERS)) {
  test(`${name} stops it`, async ({ page }) => {
    await openRound(page, 'lantern');
    await lose(page, 'lantern');
    await expect(button(page, 'Stay')).toBeVisible();
    await stop(page);
    await expectResult(page, 'lost');
    await expectToStay(page);
  });
}

for (const settings of [{ countdown: false }, { projector: true }]) {
  test(`it does not run with ${JSON.stringify(settings)}`, async ({ page }) => {
    await openRound(page, 'lantern', { settings });
    await lose(page, 'lantern');
    await expectToStay(page);
  });
}

test('it does not run after a win', async ({ page }) => {
  await openRound(page, 'lantern');
  await win(page, 'lantern');
  await expectToStay(page, 'won');
});
