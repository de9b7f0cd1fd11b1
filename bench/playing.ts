import type { Browser, Page } from '@playwright/test';
import {
  median,
  megabytes,
  ms,
  newPhone,
  PLAYABLE,
  slowDown,
  timeToPaint,
  type Figure
} from './measuring.ts';

const ROUNDS = 15;
const TWO_FRAMES = '33 ms';

const answerOf = (page: Page): Promise<string> =>
  page.evaluate(() => JSON.parse(localStorage['hangman:round:free']).data.round.answer);

/** Plays on the served game, whose word service never answers. */
export async function measureResponse(browser: Browser, site: string): Promise<Figure[]> {
  const page = await newPhone(browser, { serviceWorkers: 'block' });
  await page.route('**/api/word*', () => {});
  await page.goto(`${site}/play`);
  await page.waitForSelector(PLAYABLE);
  await slowDown(page);
  const [keys, deals, reviews]: number[][] = [[], [], []];
  for (let round = 0; round < ROUNDS; round++) {
    await page.waitForTimeout(1200);
    for (const key of new Set(await answerOf(page))) {
      keys.push(await timeToPaint(page, { key }, `[data-pattern*=${key}]`));
      await page.waitForTimeout(150);
    }
    await page.waitForSelector('[data-testid=result]');
    const review = await timeToPaint(page, { button: 'Review' }, '[data-testid=review]');
    // The first one also downloads the words.
    if (round > 0) reviews.push(review);
    await page.keyboard.press('Escape');
    await page.waitForTimeout(400);
    deals.push(await timeToPaint(page, { button: 'Next word' }, '[data-pattern^=_]'));
  }
  await page.context().close();
  return [
    ['Key press to paint, service hanging', ms(median(keys)), TWO_FRAMES],
    ['Next word to painted, service hanging', ms(median(deals)), TWO_FRAMES],
    ['Review, once its words are loaded', ms(median(reviews)), '200 ms']
  ];
}

function playRounds(page: Page, count: number): Promise<void> {
  return page.evaluate(async (count) => {
    const until = async (selector: string): Promise<HTMLElement> => {
      while (!document.querySelector(selector)) await new Promise((resolve) => setTimeout(resolve));
      return document.querySelector(selector) as HTMLElement;
    };
    for (let round = 0; round < count; round++) {
      await until('[data-letter=e]:enabled');
      for (const key of 'etaoinshrdlcumwfgypbvkjxqz')
        dispatchEvent(new KeyboardEvent('keydown', { key }));
      (await until('[data-testid=result] .primary')).click();
    }
  }, count);
}

export async function measureHeap(browser: Browser, site: string): Promise<Figure[]> {
  const page = await newPhone(browser, { serviceWorkers: 'block' });
  const session = await page.context().newCDPSession(page);
  await page.goto(`${site}/play`);
  await page.waitForSelector(PLAYABLE);
  const heaps: string[] = [];
  // The first rounds load the dictionary's shards, which then stay.
  for (const rounds of [300, 500, 500]) {
    await playRounds(page, rounds);
    await page.waitForTimeout(1000);
    await session.send('HeapProfiler.collectGarbage');
    heaps.push(megabytes((await session.send('Runtime.getHeapUsage')).usedSize));
  }
  await page.context().close();
  return [['Page heap after 300, 800 and 1,300 rounds', heaps.join(', '), 'flat']];
}
