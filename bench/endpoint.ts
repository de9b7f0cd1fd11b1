import autocannon from 'autocannon';
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { startServer, type ServedHost } from '../scripts/servedHost.ts';
import { median, megabytes, type Figure } from './measuring.ts';

const EMPTY_APP = '.cache/empty-endpoint';
const QUERIES = [
  '',
  '?diff=4&minLength=9&maxLength=14',
  '?topic=animals&diff=1&length=5',
  '?number=10&diff=2',
  '?number=1000'
];

/** A SvelteKit app with nothing but an endpoint that answers `[]`, on adapter-node's own handler. */
function buildEmptyApp(): string {
  const files = {
    'package.json': '{ "type": "module" }',
    'svelte.config.js':
      "import adapter from '@sveltejs/adapter-node'; export default { kit: { adapter: adapter({ out: 'site' }) } };",
    'vite.config.js':
      "import { sveltekit } from '@sveltejs/kit/vite'; export default { plugins: [sveltekit()] };",
    'serve.js': `import { createServer } from 'node:http';
      import { handler } from './site/handler.js';
      const server = createServer(handler).listen(0, '127.0.0.1', () => console.log('http://127.0.0.1:' + server.address().port));`,
    'src/app.html': '%sveltekit.head%<div>%sveltekit.body%</div>',
    'src/routes/api/word/+server.js': 'export const GET = () => Response.json([]);'
  };
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(`${EMPTY_APP}/${name}`), { recursive: true });
    writeFileSync(`${EMPTY_APP}/${name}`, text);
  }
  execFileSync(process.execPath, ['../../node_modules/vite/bin/vite.js', 'build'], {
    cwd: EMPTY_APP,
    stdio: 'ignore'
  });
  return `${EMPTY_APP}/serve.js`;
}

export async function measureEndpoint(game: ServedHost): Promise<Figure[]> {
  const empty = await startServer(buildEmptyApp());
  let errors = 0;
  let mostMemory = 0;

  async function rateOf(server: ServedHost, query: string): Promise<number> {
    const result = await autocannon({
      url: `${server.url}/api/word${query}`,
      connections: 64,
      duration: 2
    });
    errors += result.errors + result.non2xx;
    const residentKb = Number(execFileSync('ps', ['-o', 'rss=', '-p', String(game.process.pid)]));
    mostMemory = Math.max(mostMemory, residentKb * 1024);
    return result.requests.total / result.duration;
  }

  for (const server of [empty, game, empty, game]) await rateOf(server, '');
  const figures: Figure[] = [];
  for (const query of QUERIES) {
    const [rates, ratios]: number[][] = [[], []];
    for (let run = 0; run < 5; run++) {
      const baseline = await rateOf(empty, '');
      rates.push(await rateOf(game, query));
      ratios.push(rates[run] / baseline);
    }
    figures.push([
      `/api/word${query}`,
      `${median(rates).toFixed(0)} a second: ${median(ratios).toFixed(2)}× an empty endpoint`,
      '0.8×'
    ]);
  }
  await empty.close();
  return [
    ...figures,
    ['Endpoint errors', String(errors), '0'],
    ['Server memory, at most', megabytes(mostMemory), '200 MB']
  ];
}
