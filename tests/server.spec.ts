import { execSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startServer } from '../scripts/servedHost.ts';
import { expect, test } from './support/test.ts';

const hangman = (...args) =>
  spawnSync(process.execPath, ['dist/hangman.js', ...args], {
    encoding: 'utf8',
    env: { ...process.env, PORT: '' },
    timeout: 30_000
  });

test('the endpoint gives different words, uncached, to any origin', async ({ request }) => {
  const response = await request.get('api/word?number=1000&diff=3&other=x');
  expect(response.headers()).toMatchObject({
    'access-control-allow-origin': '*',
    'cache-control': 'no-store'
  });
  const words = await response.json();
  const ofRarity = new Set(await (await request.get('words/3.json')).json());
  expect(new Set(words).size).toBe(1000);
  expect(words.filter((word) => !ofRarity.has(word))).toEqual([]);
  expect(await (await request.get('api/word')).json()).toEqual([expect.stringMatching(/^[a-z]+$/)]);
  expect(await (await request.get('api/word?length=99')).json()).toEqual([]);
  expect(await (await request.get('api/word?topic=animals&length=3&number=1000')).json()).toContain(
    'cat'
  );
});

test('a bad value is refused by name', async ({ request }) => {
  const response = await request.get('api/word?diff=6');
  expect(response.status()).toBe(400);
  expect(response.headers()['access-control-allow-origin']).toBe('*');
  expect(await response.json()).toEqual({ error: 'diff must be a whole number from 1 to 5.' });
});

test('replies are compressed, and only hashed assets are immutable', async ({ request }) => {
  const options = { headers: { 'accept-encoding': 'gzip' } };
  const [script] = /_app\/immutable\/entry\/app\.[\w-]+\.js/.exec(
    await (await request.get('play')).text()
  );
  for (const path of ['play', 'word/tiger', 'words/1.json', 'sw.js', script]) {
    const headers = (await request.get(path, options)).headers();
    expect(headers['content-encoding'], path).toBe('gzip');
    expect(headers['cache-control'].includes('immutable'), path).toBe(path === script);
  }
});

test('a bad port, a busy port and an unknown flag each get one line', ({ site }) => {
  const cases = [
    [['--port', 'abc'], /port must be .* "abc"/],
    [['--port', '70000'], /port must be/],
    [['--host', '127.0.0.1', '--port', new URL(site).port], /already in use/],
    [['--prot'], /--prot/]
  ];
  for (const [args, message] of cases) {
    const { status, stderr } = hangman(...args);
    expect(status).toBeGreaterThan(0);
    expect(stderr.trim().split('\n')).toEqual([expect.stringMatching(message)]);
  }
});

test('it has help and a version', () => {
  expect(hangman('--help').stdout).toMatch(/--port.*--host/s);
  expect(hangman('--version').stdout.trim()).toBe(
    JSON.parse(readFileSync('package.json', 'utf8')).version
  );
});

test('SIGTERM stops it cleanly, with a connection open', async () => {
  test.skip(process.platform === 'win32', 'Windows has no signals, and ends a process at once.');
  const server = await startServer('dist/hangman.js');
  await (await fetch(`${server.url}/api/word`)).json();
  server.process.kill('SIGTERM');
  expect(await once(server.process, 'exit')).toEqual([0, null]);
});

test('the packed tarball installs in an empty folder and serves the game', async () => {
  // Outside the project, so that it cannot lean on the project's own packages.
  const folder = mkdtempSync(join(tmpdir(), 'hangman-'));
  writeFileSync(`${folder}/package.json`, '{}');
  // Through a shell, because on Windows npm and the commands that it installs are batch files.
  const npm = (args, cwd) =>
    execSync(`npm --ignore-scripts --silent ${args}`, { cwd, encoding: 'utf8' });
  const tarball = npm(`pack --pack-destination "${folder}"`, '.').trim().split('\n').at(-1);
  npm(`install --offline --no-audit ./${tarball}`, folder);
  expect(npm('exec --offline -- hangman --help', folder)).toContain('--port');
  const server = await startServer(join(folder, 'node_modules/hangman/dist/hangman.js'));
  const page = await (await fetch(`${server.url}/word/tiger`)).text();
  await server.close();
  rmSync(folder, { recursive: true });
  expect(page).toContain('data-testid="sense"');
});

test('the endpoint has each language’s words, in lower case and measured in slots', async ({
  request
}) => {
  const get = async (path) => (await request.get(`api/${path}`)).json();
  expect(await get('languages?lang=xx')).toEqual(['en', 'de', 'es', 'fr']);
  const german = await get('all?lang=de&number=0');
  expect(german.length).toBeGreaterThanOrEqual(2500);
  expect(german).toContain('bär');
  expect(await get('all')).toContain('tiger');
  expect(await get('word?lang=fr&length=5&number=1000')).toContain('cœur');
  expect(await get('all?lang=it')).toEqual({ error: 'lang must be one of en, de, es, fr.' });
  expect((await request.get('api/constructor')).status()).toBe(404);
  expect(await (await request.get('es/word/año')).text()).toContain('data-word="año"');
  expect((await request.get('es/word/tiger')).status()).toBe(404);
});
