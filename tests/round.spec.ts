import {
  answerOf,
  button,
  expectLives,
  expectPattern,
  expectResult,
  holdScripts,
  key,
  lose,
  missesFor,
  openRound,
  puzzle,
  result,
  startGame,
  win
} from './support/game.ts';
import { expect, test } from './support/test.ts';

test.use({ hasTouch: true });

const INPUTS = {
  touch: (page, letter) => key(page, letter).tap(),
  keyboard: (page, letter) => page.keyboard.press(letter)
};

for (const [input, press] of Object.entries(INPUTS)) {
  test(`a round is won by ${input}`, async ({ page }) => {
    const answer = await startGame(page, 'Easy');
    expect(answer).toMatch(/^[a-z]{4,6}$/);
    await expect(page.locator('button[data-letter]')).toHaveCount(26);
    const [miss] = missesFor(answer);
    await press(page, miss);
    await expect(key(page, miss)).toHaveAttribute('data-state', 'miss');
    await expect(key(page, miss)).toBeDisabled();
    await expectLives(page, 9);
    const [first, ...rest] = new Set(answer);
    await press(page, first);
    await expect(key(page, first)).toHaveAttribute('data-state', 'hit');
    for (const letter of rest) await press(page, letter);

    await expectResult(page, 'won');
    await expect(result(page)).toBeFocused();
    await expect(page.getByTestId('drawing')).toHaveClass(/is-void/);
    await expect(page.getByText('VOID')).toBeVisible();
    await result(page).getByRole('link', { name: answer, exact: true }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(answer);
    await page.goBack();
    await expectResult(page, 'won');
  });

  test(`a round is lost by ${input}, and the game resets`, async ({ page }) => {
    await page.clock.install();
    const answer = await startGame(page, 'Hard');
    expect(answer).toMatch(/^[a-z]{9,14}$/);
    for (const letter of missesFor(answer).slice(0, 5)) await press(page, letter);
    await expectResult(page, 'lost');
    await expectPattern(page, answer);
    await expect(result(page)).toHaveAttribute('data-answer', answer);
    await expect(page.getByTestId('drawing')).not.toHaveClass(/is-void/);

    await page.clock.runFor(10_000);
    await expectPattern(page, /^_+$/);
    await expectLives(page, 5);
    expect(await answerOf(page)).not.toBe(answer);
    await expect(page.getByRole('link', { name: answer, exact: true })).toBeVisible();
  });
}

test('the setup is honored and remembered', async ({ page, request }) => {
  const words = (await startGame(page, 'Moderate', { Rarity: 5, Words: 3, Lives: 8 })).split(' ');
  const rare = await (await request.get('words/5.json')).json();
  expect(new Set(words).size).toBe(3);
  for (const word of words) expect(rare).toContain(word);
  await expectPattern(page, /^_{7,8} _{7,8} _{7,8}$/);
  await expectLives(page, 8);
  await win(page, words.join(''));
  await expect(result(page).getByRole('link')).toHaveText(words);

  await page.reload();
  await button(page, 'New Game').click();
  await button(page, 'More options').click();
  await expect(page.getByLabel('Rarity')).toHaveValue('5');
  await expect(page.getByLabel('Words', { exact: true })).toHaveValue('3');
  await expect(page.getByLabel('Lives', { exact: true })).toHaveValue('8');
});

test('a reload resumes, and the open round survives until Confirm', async ({ page }) => {
  await openRound(page, 'lantern');
  await page.keyboard.type('nz');
  await page.reload();
  await expectPattern(page, '__n___n');
  await expectLives(page, 5);
  await button(page, 'New Game').click();
  await page.getByRole('radio', { name: 'Easy' }).check();
  await button(page, 'Resume').click();
  await expectPattern(page, '__n___n');
  await page.goto('./');
  await expect(button(page, 'Resume')).toBeVisible();
  await button(page, 'Start Game').click();
  await button(page, 'Confirm').click();
  await expectPattern(page, /^_+$/);
});

test('a topic is dealt and shown, and a thin one is widened with a word of why', async ({
  page,
  request
}) => {
  const animal = await startGame(page, 'Easy', { Topic: 'animals' });
  expect((await (await request.get('words/animals.json')).json())[0]).toContain(animal);
  await expect(page.getByText('Animals', { exact: true })).toBeVisible();
  await expect(page.getByTestId('clue')).toHaveCount(0);

  const [, , , , rareTools] = await (await request.get('words/tools.json')).json();
  expect(rareTools.filter((word) => word.length >= 9).length).toBeLessThan(5);
  const tools = await startGame(page, 'Hard', { Topic: 'tools', Rarity: 5, Words: 5 });
  expect(new Set(tools.split(' ')).size).toBe(5);
  await expect(page.getByTestId('clue')).toContainText('widened');
});

test('Play Hangman on a word page leads past the finished round', async ({ page }) => {
  await openRound(page, 'lantern');
  await lose(page, 'lantern');
  await result(page).getByRole('link').click();
  await page.getByRole('link', { name: 'Play Hangman' }).click();
  await expect(puzzle(page)).toHaveAttribute('data-pattern', /^_+$/);
});

for (const hasPlayed of [false, true]) {
  const outcome = hasPlayed ? "a later visit in the game's font" : 'a first visit in a system font';
  test(`before the script arrives, the keys paint on ${outcome}`, async ({ page }) => {
    if (hasPlayed) await startGame(page, 'Easy');
    await holdScripts(page);
    await page.goto('play', { waitUntil: 'commit' });
    await expect(key(page, 'a')).toHaveCSS('font-family', hasPlayed ? /Atkinson/ : /^Arial/);
  });
}
