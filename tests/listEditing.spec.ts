import {
  button,
  expectLives,
  expectPattern,
  goByMenu,
  lose,
  result,
  SETTINGS,
  store,
  win
} from './support/game.ts';
import { expect, test } from './support/test.ts';

async function saveList(page, text) {
  await page.goto('lists');
  await page.getByLabel('Paste').fill(text);
  await button(page, 'Save').click();
  await expect(page.getByText('Saved on this device.')).toBeVisible();
}

const expectSaved = (page, counts) =>
  expect
    .poll(async () =>
      (await page.getByTestId('saved-list').allInnerTexts())
        .map((text) => /\d+/.exec(text)[0])
        .sort()
    )
    .toEqual(counts);

test('a typo mended in the box changes the saved list, and other words make a new one', async ({
  page
}) => {
  await saveList(page, 'cat\ndgo');
  await page.getByLabel('Paste').fill('cat\ndog\nhen');
  await button(page, 'Save').click();
  await expectSaved(page, ['3']);
  await page.getByLabel('Paste').fill('owl');
  await button(page, 'Save').click();
  await expectSaved(page, ['1', '3']);
});

test('an older draft never overwrites a newer save', async ({ page, context }) => {
  await saveList(page, 'cat\ndog');
  const other = await context.newPage();
  await other.goto('lists');
  await button(other, 'Edit or share').click();
  await button(other, 'Drop line 1').click();
  await button(other, 'Save').click();
  await expectSaved(other, ['1']);
  await button(page, 'Save').click();
  await expectSaved(page, ['1', '2']);
});

test('words that wait to be added are not left behind, and the draft outlasts other pages', async ({
  page
}) => {
  await page.goto('lists');
  await page.getByLabel('Paste').fill('cat');
  await page.getByLabel('Line 1 clue').fill('Purrs');
  await page.getByLabel('Paste').fill('cat\nhen');
  await goByMenu(page, 'Help');
  await goByMenu(page, 'Word lists');
  await button(page, 'Play the list').click();
  await expect(page.getByRole('alert')).toContainText('waiting');
  await button(page, 'Add to the list').click();
  await expect(page.getByTestId('list-entry')).toHaveCount(2);
  await expect(page.getByLabel('Line 1 clue')).toHaveValue('Purrs');
});

test('a finished list shows its winners, and starts afresh for the next class', async ({
  page
}) => {
  await store(page, {
    settings: { ...SETTINGS, projector: true },
    teams: { scores: [0, 0], turn: 0 }
  });
  await saveList(page, 'cat');
  await button(page, 'Play the list').click();
  await expect(button(page, 'Reveal')).toBeEnabled();
  await win(page, 'cat');
  await result(page).getByRole('link', { name: 'cat' }).click();
  await button(page, 'Back to the game').click();
  await button(page, 'See the summary').click();
  await expect(page.getByRole('heading', { name: 'Team 1 wins' })).toBeVisible();
  await goByMenu(page, 'Word lists');
  await page.getByLabel('Lives').selectOption('10');
  await button(page, 'Play the list').click();
  await expectPattern(page, '___');
  await expectLives(page, 10);
});

test('a second tab takes up the word that the first has begun', async ({ page, context }) => {
  await saveList(page, 'cat\nglacier');
  await button(page, 'Play the list').click();
  await lose(page, 'cat');
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(result(other)).toBeVisible();
  await button(page, 'Next word').click();
  await expectPattern(page, '_______');
  await page.keyboard.press('g');
  await button(other, 'Next word').click();
  await expectPattern(other, 'g______');
});

test('the snowman chosen in the menu reaches the open form', async ({ page }) => {
  await saveList(page, 'cat');
  await button(page, 'Menu').click();
  await page.getByRole('dialog').getByLabel('Drawing').selectOption('snowman');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('main').getByLabel('Drawing')).toHaveValue('Snowman');
});
