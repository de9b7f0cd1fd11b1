import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { run } from './steps.js';

/**
 * @param {string[]} names
 * @returns {string | undefined}
 */
function findOnPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/**
 * Nothing means Playwright's own download.
 * @returns {string | undefined}
 */
export function findChromium() {
  const given = process.env.CHROMIUM_PATH;
  if (given && !existsSync(given)) {
    console.error(`CHROMIUM_PATH is "${given}", but there is no such file.`);
    process.exit(1);
  }
  return (
    given || findOnPath(['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'])
  );
}

/** @returns {void} */
export function ensureChromium() {
  if (findChromium()) return;
  // Ubuntu's package is only a stub for a snap, so this asks for Debian itself.
  const isDebian = findOnPath(['apt-get']) && !existsSync('/etc/lsb-release');
  if (process.getuid?.() === 0 && isDebian) {
    run('apt-get update && apt-get install -y chromium', { DEBIAN_FRONTEND: 'noninteractive' });
  } else {
    run('playwright install chromium');
  }
}

/** @returns {{ executablePath: string | undefined, channel: string | undefined, args: string[] }} */
export function launchOptions() {
  const executablePath = findChromium();
  return {
    executablePath,
    channel: executablePath ? undefined : 'chromium',
    args: ['--disable-quic']
  };
}
