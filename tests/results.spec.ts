import { readFileSync } from 'node:fs';
import { startStaticHost } from '../scripts/staticHost.ts';
import { exportText, importText } from './support/backups.ts';
import { button, expectPattern, expectResult, key, lose, store, win } from './support/game.ts';
import { handInBy, linkTo } from './support/handIns.ts';
import { visitOnce } from './support/offline.ts';
import { faultsOfAxe } from './support/screens.ts';
import { expect, test } from './support/test.ts';

const rows = (page) => page.getByTestId('pupil');
const expectRows = (page, expected) =>
  expect
    .poll(() => rows(page).evaluateAll((all) => all.map(({ dataset: d }) => [d.name, +d.found])))
    .toEqual(expected);
const inDialog = (page, name) =>
  page.getByRole('dialog').getByRole('button', { name, exact: true });

async function paste(page, text) {
  await page.getByLabel('Paste').fill(text);
  await button(page, 'Add results').click();
}

async function handIn(page, name) {
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Hand in').click();
  return page.getByTestId('share-link').inputValue();
}

test('two pupils share a tablet, and the teacher plays their hardest word again', async ({
  page,
  context
}) => {
  await page.goto('lists');
  await page.getByLabel('Paste').fill('cat - It purrs\ngoose - It honks');
  await page.getByLabel('Name', { exact: true }).fill('Farm');
  await button(page, 'Create link').click();
  await page.goto(await page.getByTestId('share-link').inputValue());
  await expectPattern(page, '___');
  await page.keyboard.press('z');
  await win(page, 'cat');
  await button(page, 'Next word').click();
  await lose(page, 'goose');
  await button(page, 'See the summary').click();

  const playAgain = button(page, 'Play the whole list again');
  await expect(playAgain).toHaveAccessibleDescription(/^Hand in first/);
  await button(page, 'Hand in').click();
  await expect(page.getByRole('alert')).toContainText('Type your name');
  await page.getByLabel('Your name').fill('x'.repeat(61));
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('The limit is 60');
  const first = await handIn(page, '<b>Seat 1</b>');
  await expect(page.getByTestId('qr-code')).toBeInViewport({ ratio: 1 });
  await expect(playAgain).toHaveAccessibleDescription('');
  expect(await faultsOfAxe(page)).toEqual([]);

  await button(page, 'Try the missed ones again').click();
  await win(page, 'goose');
  await button(page, 'See the summary').click();
  await expect(page.getByTestId('share-link')).toHaveValue(first);

  const other = await context.newPage();
  await other.goto(page.url());
  await button(other, 'Continue').click();
  await expect(other.getByLabel('Your name')).toHaveValue('<b>Seat 1</b>');
  await button(page, 'Next pupil').click();
  for (const tab of [page, other]) await expectPattern(tab, '___');
  await page.goBack();
  await page.goForward();
  await expectPattern(page, '___');
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('Seat 1');
  await other.close();

  await win(page, 'cat');
  await button(page, 'Next word').click();
  await win(page, 'goose');
  await button(page, 'See the summary').click();
  await expect(page.getByLabel('Your name')).toHaveValue('');
  const second = await handIn(page, 'Seat 2');

  await page.goto(second);
  await expect(page.getByText('opening its link has not sent it')).toBeVisible();
  await button(page, 'Remove it').click();
  await page.reload();
  await expect(page.getByText('No results yet')).toBeVisible();

  for (const link of [first, second, first]) {
    await page.goto(link);
    await expect(page).toHaveURL(/results$/);
  }
  await expect(page.getByText('is already here')).toBeVisible();
  await expectRows(page, [
    ['<b>Seat 1</b>', 1],
    ['Seat 2', 2]
  ]);
  await expect(rows(page).first()).toContainText('<b>Seat 1</b>');
  await expect(rows(page).first().getByRole('cell').first()).toHaveAccessibleName('Found, 1 miss');
  await button(page, 'Play these again').click();
  await expectPattern(page, '_____');
  await expect(page.getByText('It honks').first()).toBeVisible();

  await win(page, 'goose');
  await button(page, 'See the summary').click();
  await button(page, 'Keep this list').click();
  await page.getByRole('link', { name: 'This list is kept' }).click();
  await expect(page.getByTestId('saved-list')).toContainText(['Farm: hardest words']);
});

test('a class is pasted, sorted out, exported, printed, backed up and deleted', async ({
  page,
  context
}) => {
  const sam = handInBy('Sam', ['drought']);
  const links = [
    sam,
    handInBy('Sam', ['drought', 'glacier'], { id: 'other', at: sam.at + 60 }),
    handInBy('=Seat 3')
  ].map((each) => linkTo(each));
  const other = await context.newPage();
  for (const tab of [other, page]) await tab.goto('results');
  await paste(page, 'Good morning');
  await expect(page.getByRole('alert')).toContainText('No hand-in was found');
  await paste(
    page,
    `<${links[0]}>\n${linkTo(handInBy('Seat 4')).slice(0, -9)}\n${links.join('. ')}`
  );
  await expect(page.getByRole('alert')).toContainText('Line 2: the link from “Seat 4”');
  await expect(page.getByText('Added 3 hand-ins. 1 was already here.')).toBeVisible();
  await expect(rows(other)).toHaveCount(3);
  await other.close();
  await expect(rows(page).last()).toContainText('second try');
  expect(await faultsOfAxe(page)).toEqual([]);

  await rows(page).last().getByRole('button').click();
  await page.getByLabel('Name', { exact: true }).fill('Sam B');
  await page.keyboard.press('Enter');
  await expect(page.getByText('missed by 2')).toBeVisible();

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Export CSV').click()
  ]);
  expect(download.suggestedFilename()).toBe('Earth results.csv');
  expect(readFileSync(await download.path(), 'utf8')).toMatch(/\n"'=Seat 3",1,"2027-01-1.",3,3,/);

  await page.emulateMedia({ media: 'print' });
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await expect(page.getByRole('row', { name: /Sam B/ })).toHaveCount(1);
  await expect(page.getByRole('button')).toHaveCount(0);
  await page.evaluate(() => dispatchEvent(new Event('afterprint')));
  await page.emulateMedia({ media: 'screen' });

  await button(page, 'Close this class').click();
  await page.getByLabel('Name of the class').fill('4B');
  await page.keyboard.press('Enter');
  await paste(page, linkTo(handInBy('Sam', [], { id: 'next-week' })));
  await page.reload();
  await expectRows(page, [['Sam', 3]]);
  await page.getByLabel('List and class').selectOption({ index: 1 });
  await rows(page).first().getByRole('button').click();
  await inDialog(page, 'Delete this pupil').click();
  await inDialog(page, 'Delete').click();
  await expect(rows(page)).toHaveCount(2);

  await page.goto('stats');
  const backup = await exportText(page);
  expect(backup).not.toContain('Seat 3');
  await page.goto('results');
  for (const title of ['Earth', 'Earth · 4B']) {
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
    await button(page, 'Delete this class').click();
    await inDialog(page, 'Delete').click();
  }
  await expect(page.getByText('No results yet')).toBeVisible();
  await page.goto('stats');
  await importText(page, backup);
  await expect(page.getByText('3 new hand-ins')).toBeVisible();
  await page.goto('results');
  await expectRows(page, [['Sam', 3]]);
});

test('a large class gets all its marks, and again after one more pupil', async ({ page }) => {
  const words = Array.from({ length: 100 }, (_, place) => `word${place}`);
  const linkOf = (seat) => linkTo(handInBy(`Seat ${seat}`, ['word7'], {}, words));
  await page.goto('results');
  await paste(page, Array.from({ length: 60 }, (_, seat) => linkOf(seat + 2)).join('\n'));
  await expect(page.locator('td.missed')).toHaveCount(60);
  await paste(page, linkOf(1));
  await expect(page.locator('td.missed')).toHaveCount(61);
  await expect(rows(page).last().locator('td')).toHaveCount(101);
  await expect(rows(page).last().locator('td').nth(7)).toHaveText('✗');
});

test('released results still show, and a bad link or a failed camera leaves the other ways', async ({
  page
}) => {
  await store(page, JSON.parse(readFileSync('tests/fixtures/formats/results-v2.json', 'utf8')));
  await page.goto('results#1.cut');
  await expect(page.getByRole('alert')).toContainText('cut short');
  await expectRows(page, [['Место "7"', 2]]);
  await expect(page.getByText('misspelled by 1')).toBeVisible();
  for (const [name, text] of Object.entries({
    NotAllowedError: 'was refused',
    NotFoundError: 'No camera'
  })) {
    await page.evaluate((name) => {
      navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException('', name));
    }, name);
    await button(page, 'Scan codes').click();
    await expect(page.getByRole('alert')).toContainText(text);
  }
  await paste(page, linkTo(handInBy('Seat 1')));
  await expectRows(page, [['Seat 1', 3]]);
});

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow', reducedMotion: 'reduce' });

  test('a Russian list is spelled from memory, handed in, exported and played again', async ({
    page
  }) => {
    const host = await startStaticHost({ base: '/Hangman' });
    await visitOnce(page, `${host.url}/lists`).finally(() => host.close());
    await page.reload();
    await page.getByLabel('Paste').fill('кот - cat\nдым - smoke');
    await page.getByLabel('Language', { exact: true }).selectOption('ru');
    await page.getByLabel('Spell each word').check();
    await page.getByLabel('Lower-case').check();
    await button(page, 'Create link').click();
    await page.goto(await page.getByTestId('share-link').inputValue());
    async function play(word, spelling) {
      for (const letter of word) await key(page, letter).click();
      await expectResult(page, 'won');
      await button(page, 'Spell it').click();
      await page.getByRole('textbox').fill(spelling);
      await page.keyboard.press('Enter');
    }
    await play('кот', 'кот');
    await button(page, 'Next word').click();
    await play('дым', 'дим');
    await button(page, 'See the summary').click();
    await expect(page.getByText('You spelled 1 of 2')).toBeVisible();

    await page.goto(await handIn(page, 'Место 1'));
    await expectRows(page, [['Место 1', 2]]);
    await expect(rows(page).getByRole('cell').nth(1)).toHaveAccessibleName(/misspelled/);
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Export CSV').click()
    ]);
    expect(readFileSync(await download.path(), 'utf8')).toMatch(
      /"дым: from memory".*\r\n"Место 1",.*"spelled","misspelled"/
    );
    await button(page, 'Play these again').click();
    await expect(page.getByTestId('clue')).toContainText('smoke');
    await expect(key(page, 'д')).toHaveText('д', { useInnerText: true });
    await play('дым', 'дым');
    await expect(page.getByTestId('spelling-verdict')).toHaveAttribute('data-status', 'right');
  });
});
