import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';

const tokens = [
  ...readFileSync('src/app.css', 'utf8').matchAll(/--([\w-]+): light-dark\(#(\w{6}), #(\w{6})\)/g)
];

function luminance(hex) {
  const [red, green, blue] = hex.match(/../g).map((pair) => {
    const value = parseInt(pair, 16) / 255;
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

const onPaper = (front, least) => ['ground', 'sheet'].map((back) => [front, back, least]);
const PAIRS = [
  ...['ink', 'soft-ink', 'hit', 'miss'].flatMap((front) => onPaper(front, 4.5)),
  ...onPaper('rule', 3),
  ['on-mark', 'hit', 4.5],
  ['on-mark', 'miss', 4.5]
];

describe.each([
  ['light', 2],
  ['dark', 3]
])('the %s palette meets WCAG AA', (_, column) => {
  const palette = Object.fromEntries(tokens.map((token) => [token[1], luminance(token[column])]));

  it.each(PAIRS)('%s on %s is at least %d to 1', (front, back, least) => {
    const ratio = (palette[front] + 0.05) / (palette[back] + 0.05);
    expect(Math.max(ratio, 1 / ratio)).toBeGreaterThanOrEqual(least);
  });
});
