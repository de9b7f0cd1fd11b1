import { createHash } from 'node:crypto';

/**
 * @param {string} name
 * @returns {URL | undefined}
 */
function readUrl(name) {
  const text = process.env[name]?.trim();
  if (!text) return undefined;
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return new URL(text);
  throw new Error(
    `${name} must be a full address that starts with https:// or http://, not "${text}".`
  );
}

/**
 * @returns {{ isServed: boolean, folder: string, wordApiUrl: string, siteUrl: string, hasWordPages: boolean }}
 */
export function readBuildOptions() {
  const isServed = process.env.HANGMAN_TARGET === 'node';
  const service = isServed ? undefined : readUrl('WORD_API_URL');
  if (service?.pathname === '/') service.pathname = '/api/word';
  const site = readUrl('SITE_URL');
  return {
    isServed,
    folder: process.env.HANGMAN_FOLDER ?? (isServed ? 'dist/site' : 'build'),
    wordApiUrl: service?.href ?? '',
    siteUrl: site ? site.origin + site.pathname.replace(/\/+$/, '') : '',
    // The server renders word pages when asked, which keeps its package small.
    hasWordPages: !isServed && process.env.HANGMAN_WORD_PAGES !== 'no'
  };
}

/**
 * @param {string} source An inline script or style.
 * @returns {`sha256-${string}`}
 */
export function cspHash(source) {
  return `sha256-${createHash('sha256').update(source).digest('base64')}`;
}
