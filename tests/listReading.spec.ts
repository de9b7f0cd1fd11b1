import { readFileSync } from 'node:fs';
import { button } from './support/game.ts';
import { xlsxOf, xlsxRows } from './support/officeFiles.ts';
import { expect, test } from './support/test.ts';

const FOLDER = 'tests/fixtures/lists';
const entries = (page) => page.getByTestId('list-entry');
const leftOut = (page) => page.getByRole('list', { name: 'Left out' });
const pick = (page, select, label) =>
  page.getByLabel(select, { exact: true }).selectOption({ label });
const chosenIn = (page, select) =>
  page.getByLabel(select, { exact: true }).locator('option:checked');
const chooseFile = (page, name, content) =>
  page
    .getByLabel('File')
    .setInputFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });

/** Rows as “word > clue”, parted by slashes. */
const expectRows = (page, rows) =>
  expect
    .poll(() =>
      entries(page).evaluateAll((all) =>
        all
          .map(({ dataset }) => [dataset.word, dataset.clue].filter(Boolean).join(' > '))
          .join(' / ')
      )
    )
    .toBe(rows);

test.use({ serviceWorkers: 'allow' });
test.beforeEach(({ page }) => page.goto('lists'));

test('the columns and the header can be chosen, and the next file is guessed afresh', async ({
  page
}) => {
  await chooseFile(page, 'Week 3.csv', 'Word,Kind,Example\ncat,pet,The cat sat\ndog,pet,It barks');
  await expect(page.getByLabel('Name')).toHaveValue('Week 3');
  await pick(page, 'Clues are in', 'Example');
  await expectRows(page, 'cat > The cat sat / dog > It barks');
  await expect(entries(page).first()).toContainText('The clue contains the answer');
  await expect(page.getByTestId('list-report')).toContainText('1 clue contains its own answer');
  await pick(page, 'Words are in', 'Kind');
  await expectRows(page, 'pet > The cat sat');
  await expect(leftOut(page)).toContainText('pet – It barks');
  await button(page, 'Swap').click();
  await expectRows(page, 'The cat sat > pet / It barks > pet');
  await page.getByLabel('It has a header').uncheck();
  await expect(entries(page)).toHaveCount(3);

  await button(page, 'New list').click();
  await page.getByLabel('File').setInputFiles(`${FOLDER}/language-header.csv`);
  await expect(chosenIn(page, 'Words are in')).toHaveText('Dutch');
  await expect(chosenIn(page, 'Clues are in')).toHaveText('Polish');
});

test('a separator is chosen or typed, and lasts while the text is edited', async ({ page }) => {
  await page.getByLabel('Paste').fill('cat is a pet\nhen is a bird');
  await expect(chosenIn(page, 'Separator')).toHaveText('None');
  await pick(page, 'Separator', 'Other');
  await page.getByLabel('Parted by').pressSequentially(' is ');
  await page.getByLabel('Paste').fill('cat is a pet\nhen is a bird\nant is small');
  await expectRows(page, 'cat > a pet / hen > a bird / ant > small');
  await page.getByLabel('Paste').fill('owl - hoots');
  await expectRows(page, 'owl > hoots');
  await expect(chosenIn(page, 'Separator')).toHaveText('Dash');
});

test('a sheet or a group is chosen, and a line that was left out is taken back', async ({
  page
}) => {
  await chooseFile(
    page,
    'a.xlsx',
    xlsxOf([xlsxRows([['cat'], ['dog'], ['hen']]), xlsxRows([['oak']])])
  );
  await expectRows(page, 'cat / dog / hen');
  await pick(page, 'Sheet', 'Tab 2');
  await expectRows(page, 'oak');
  await button(page, 'New list').click();
  await page.getByLabel('File').setInputFiles(`${FOLDER}/json-categories-words.json`);
  await pick(page, 'Group', 'Boats');
  await expectRows(page, 'canoe / trawler');
  await expect(page.getByLabel('Name')).toHaveValue('Boats');
  await button(page, 'Use as a word: line 2').click();
  await expectRows(page, 'thunder / canoe / trawler');
});

test('an encoding that is not Unicode is named, and another can be chosen', async ({ page }) => {
  await chooseFile(
    page,
    'a.txt',
    Buffer.from('n\xe9v\xe9\tIt\x92s packed snow\nvolcano\t\x93Hot\x94', 'latin1')
  );
  await expectRows(page, 'névé > It’s packed snow / volcano > “Hot”');
  await expect(chosenIn(page, 'Encoding')).toHaveText(/Windows-1252/);
  await button(page, 'New list').click();
  await chooseFile(page, 'one word.txt', Buffer.from('c\x9cur', 'latin1'));
  await expectRows(page, 'cœur');
  await button(page, 'New list').click();
  await chooseFile(page, 'b.txt', Buffer.from('n\x8ev\x8e\rcaf\x8e', 'latin1'));
  await pick(page, 'Encoding', 'Western (Mac Roman)');
  await expectRows(page, 'névé / café');
  await button(page, 'New list').click();
  await chooseFile(page, 'c.txt', Buffer.from('cat\ndog', 'utf16le'));
  await pick(page, 'Encoding', 'Unicode (UTF-16 LE)');
  await expectRows(page, 'cat / dog');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a foreign or damaged file is named, and the rows stay', async ({ page }) => {
  await page.getByLabel('Paste').fill('cat');
  await chooseFile(page, 'a.docx', '%PDF-1.7');
  await expect(page.getByRole('alert')).toContainText('PDF');
  await chooseFile(page, 'a.ods', readFileSync(`${FOLDER}/calc-sheet.ods`).subarray(0, 5000));
  await expect(page.getByRole('alert')).toContainText('damaged');
  await expectRows(page, 'cat');
});

test('offline, 5,000 rows from LibreOffice are read, changed and sent as a file that keeps the settings', async ({
  page,
  context
}) => {
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await context.setOffline(true);
  await page.reload();
  await page.getByLabel('File').setInputFiles(`${FOLDER}/five-thousand.xlsx`);
  await expect(entries(page)).toHaveCount(5000);
  await entries(page).nth(2998).scrollIntoViewIfNeeded();
  await page.getByLabel('Line 3000 word').fill('zebra');
  await page.getByLabel('Name').fill('Year 4: “all”');
  await page.getByLabel('Lives').selectOption('9');
  await page.getByLabel('Drawing').selectOption('Snowman');
  await button(page, 'Create link').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download the file').click()
  ]);

  await button(page, 'New list').click();
  await chooseFile(page, 'attachment.csv', readFileSync(await download.path()));
  await expect(entries(page)).toHaveCount(5000);
  await expect(entries(page).nth(2998)).toHaveAttribute('data-word', 'zebra');
  await expect(page.getByLabel('Name')).toHaveValue('Year 4: “all”');
  await expect(page.getByLabel('Lives')).toHaveValue('9');
  await expect(page.getByLabel('Drawing')).toHaveValue('Snowman');
});

test('a bad row far down a long list is reached from its button, and Tab goes on from it', async ({
  page
}) => {
  const words = Array.from({ length: 600 }, (_, n) => (n === 299 ? '1984' : `word${n}`));
  await chooseFile(page, 'long.txt', words.join('\n'));
  await button(page, 'Fix line 300').click();
  await expect(page.getByLabel('Line 300 word')).toBeFocused();
  for (let step = 0; step < 3; step++) await page.keyboard.press('Tab');
  await expect(page.getByLabel('Line 301 word')).toBeFocused();
});

test('an export’s directives are listed as left out, and one is taken back', async ({ page }) => {
  await page.getByLabel('Paste').fill('#separator:tab\n#html:true\n#deck:Pets\ncat\tPurrs');
  await expect(leftOut(page).getByRole('listitem')).toHaveText([
    /#separator:tab/,
    /#html:true/,
    /#deck:Pets/
  ]);
  await button(page, 'Use as a word: line 3').click();
  await expectRows(page, '#deck:Pets / cat > Purrs');
  await expect(leftOut(page).getByRole('listitem')).toHaveCount(2);
});

test('rows that were changed, dropped or taken back stay so through later choices', async ({
  page
}) => {
  await chooseFile(
    page,
    'a.csv',
    'Pets\nWord,Clue,Example\ncat,Purrs,It sat\ndog,Barks,It ran\nhen,Lays,It pecked\nant,Digs,It bit'
  );
  await page.getByLabel('Line 3 word').fill('kitten');
  await button(page, 'Drop line 4').click();
  await button(page, 'Use as a word: line 1').click();
  await pick(page, 'Clues are in', 'Example');
  await expectRows(page, 'Pets / kitten > Purrs / hen > It pecked / ant > It bit');
  await page.getByLabel('Line 5 clue').fill('Clucks');
  await pick(page, 'Clues are in', 'Clue');
  await expectRows(page, 'Pets / kitten > Purrs / hen > Clucks / ant > Digs');
  await expect(leftOut(page)).not.toContainText('Pets');
});
