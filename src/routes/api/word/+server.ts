import { readQuery } from '#lib/server/query.ts';
import { wordIndex } from '#lib/server/words.ts';
import type { RequestHandler } from './$types';

export const prerender = false;

const HEADERS = { 'access-control-allow-origin': '*', 'cache-control': 'no-store' };

export const GET: RequestHandler = ({ url }) => {
  const query = readQuery(url.searchParams);
  if (!query.ok) return Response.json({ error: query.problem }, { status: 400, headers: HEADERS });
  const { filter, count } = query.value;
  return Response.json(wordIndex.sample(filter, count, Math.random), { headers: HEADERS });
};

export const OPTIONS: RequestHandler = () =>
  new Response(null, {
    status: 204,
    headers: {
      ...HEADERS,
      'access-control-allow-methods': 'GET',
      'access-control-allow-headers': '*'
    }
  });
