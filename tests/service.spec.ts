import { answerOf, button, expectPattern, win } from './support/game.ts';
import { expect, test } from './support/test.ts';

const API = '**/api/word*';

async function playOn(page) {
  await win(page, await answerOf(page));
  await button(page, 'Next word').click();
  await expectPattern(page, /^_+$/);
  return answerOf(page);
}

test('the next puzzle is fetched ahead, with the settings', async ({ page }) => {
  await page.route(API, (route) => route.fulfill({ json: ['zyzzyva'] }));
  const asked = page.waitForResponse(API);
  await page.goto('play');
  const { searchParams } = new URL((await asked).url());
  expect(Object.fromEntries(searchParams)).toMatchObject({
    diff: '2',
    minLength: '7',
    maxLength: '8'
  });
  expect(await playOn(page)).toBe('zyzzyva');
  expect(await playOn(page)).not.toBe('zyzzyva');
});

test('a slow answer does not change the word in play', async ({ page }) => {
  const routed = new Promise((resolve) => page.route(API, resolve));
  await page.goto('play');
  const answer = await answerOf(page);
  const replied = page.waitForResponse(API);
  await (await routed).fulfill({ json: ['zyzzyva'] });
  await replied;
  await win(page, answer);
});

const FAULTS = {
  hangs: () => {},
  'gives 503': (route) => route.fulfill({ status: 503, json: ['zyzzyva'] }),
  'gives HTML': (route) => route.fulfill({ contentType: 'text/html', body: '<h1>Sign in</h1>' }),
  'gives []': (route) => route.fulfill({ json: [] }),
  'gives the wrong length': (route) => route.fulfill({ json: ['cat', 'dog'] }),
  'gives things that are not words': (route) => route.fulfill({ json: ['<b>bold', 1234567] })
};

for (const [name, reply] of Object.entries(FAULTS)) {
  test(`when the service ${name}, the list deals`, async ({ page, request }) => {
    const list = await (await request.get('words/2-moderate.json')).json();
    await page.route(API, reply);
    await page.goto('play');
    expect(list).toContain(await answerOf(page));
    expect(list).toContain(await playOn(page));
  });
}

test('without the list, the service deals', async ({ page }) => {
  await page.route('**/words/*', (route) => route.abort());
  await page.goto('play');
  await expectPattern(page, /^_{7,8}$/);
});
