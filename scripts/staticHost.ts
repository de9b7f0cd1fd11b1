import { readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, normalize } from 'node:path';
import { gzipSync } from 'node:zlib';

const TYPES: Record<string, string> = {
  '.css': 'text/css',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain',
  '.webmanifest': 'application/manifest+json',
  '.woff2': 'font/woff2',
  '.xml': 'application/xml'
};

export interface StaticHost {
  url: string;
  /** Change it to publish another release. */
  folder: string;
  /** While true, connections are dropped. Unlike a browser's offline switch, this reaches its worker too. */
  isDown: boolean;
  close(): Promise<void>;
}

/** A host for tests and measurements that behaves as GitHub Pages does. `/blank` is an empty page. */
export async function startStaticHost({
  folder = 'build',
  base = '',
  port = 0
}): Promise<StaticHost> {
  const zipped = new Map<string, Buffer>();

  function find(path: string): string | undefined {
    if (!path.startsWith(`${base}/`)) return undefined;
    const file = join(host.folder, normalize(path.slice(base.length)));
    const choices = path.endsWith('/') ? [join(file, 'index.html')] : [file, `${file}.html`];
    return choices.find((choice) => statSync(choice, { throwIfNoEntry: false })?.isFile());
  }

  const server = createServer((request, response) => {
    if (host.isDown) return void request.socket.destroy();
    const { pathname } = new URL(request.url ?? '/', 'http://localhost');
    if (pathname === '/blank') {
      response.writeHead(200, { 'content-type': TYPES['.html'] });
      return void response.end(
        '<!doctype html><link rel="icon" href="data:,"><title>Blank</title><p>Blank</p>'
      );
    }
    const found = find(pathname);
    const file = found ?? join(host.folder, '404.html');
    const isText = !/\.(png|woff2)$/.test(file);
    if (isText && !zipped.has(file)) zipped.set(file, gzipSync(readFileSync(file)));
    response.writeHead(found ? 200 : 404, {
      'content-type': TYPES[extname(file)] ?? 'application/octet-stream',
      'cache-control': 'max-age=600',
      ...(isText && { 'content-encoding': 'gzip' })
    });
    response.end(zipped.get(file) ?? readFileSync(file));
  });
  await new Promise<void>((resolve) => server.listen(port, '127.0.0.1', resolve));

  const host: StaticHost = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}`,
    folder,
    isDown: false,
    close: () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections())
  };
  return host;
}
