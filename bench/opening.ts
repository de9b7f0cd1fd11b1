import type { Browser } from '@playwright/test';
import { kilobytes, median, ms, newPhone, PLAYABLE, slowDown, type Figure } from './measuring.ts';

const RUNS = 31;

interface Opening {
  painted: number;
  loaded: number;
  playable: number;
  shift: number;
  bytes: number;
  fontBytes: number;
}

async function open(browser: Browser, url: string): Promise<Opening> {
  const page = await newPhone(browser);
  // A renderer that is still starting would slow the blank page most, and flatter the game.
  await page.waitForTimeout(1200);
  await slowDown(page);
  await page.addInitScript((selector) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      performance.mark('playable');
    });
    observer.observe(document, { subtree: true, childList: true });
  }, PLAYABLE);
  await page.goto(url);
  // Asking the page anything sooner would slow what is being timed.
  await new Promise((resolve) => setTimeout(resolve, url.endsWith('/blank') ? 300 : 1500));
  const opening = await page.evaluate(() => {
    const timeOf = (name: string): number =>
      performance.getEntriesByName(name)[0]?.startTime ?? NaN;
    const [navigation] = performance.getEntriesByType(
      'navigation'
    ) as PerformanceNavigationTiming[];
    const files = [
      navigation,
      ...(performance.getEntriesByType('resource') as PerformanceResourceTiming[])
    ];
    const bytesOf = (some: typeof files): number =>
      some.reduce((sum, file) => sum + file.encodedBodySize, 0);
    const isFont = ({ name }: PerformanceEntry): boolean => name.endsWith('.woff2');
    const shifts = new PerformanceObserver(() => {});
    shifts.observe({ type: 'layout-shift', buffered: true });
    return {
      painted: timeOf('first-contentful-paint'),
      loaded: navigation.loadEventEnd,
      playable: timeOf('playable'),
      shift: shifts.takeRecords().reduce((sum, shift) => sum + shift.toJSON().value, 0),
      bytes: bytesOf(files.filter((file) => !isFont(file) && file.startTime < timeOf('playable'))),
      fontBytes: bytesOf(files.filter(isFont))
    };
  });
  await page.context().close();
  return opening;
}

export async function measureOpening(browser: Browser, site: string): Promise<Figure[]> {
  const blanks: Opening[] = [];
  const games: Opening[] = [];
  for (let run = 0; run < RUNS; run++) {
    blanks.push(await open(browser, `${site}/blank`));
    games.push(await open(browser, `${site}/play`));
  }
  const middle = (runs: Opening[], field: keyof Opening): number =>
    median(runs.map((run) => run[field]));
  const [blankLoad, blankPaint] = [middle(blanks, 'loaded'), middle(blanks, 'painted')];
  const compared = (time: number): string =>
    `${ms(time)}: ${(time / blankPaint).toFixed(2)}× painted, ${(time / blankLoad).toFixed(2)}× loaded`;
  return [
    ['Blank page (the baseline)', `${ms(blankPaint)} painted, ${ms(blankLoad)} loaded`],
    ['Cold /play until playable', compared(middle(games, 'playable')), '3×'],
    ['Sheet and keys first painted', compared(middle(games, 'painted')), '1.5×'],
    ['Layout shift, worst run', String(Math.max(...games.map(({ shift }) => shift))), '0'],
    ['Bytes until playable', kilobytes(middle(games, 'bytes')), '65 KB'],
    ['Fonts, afterwards', kilobytes(middle(games, 'fontBytes')), '30 KB']
  ];
}
