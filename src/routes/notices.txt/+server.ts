import { readNotices } from '#lib/server/notices.ts';
import type { RequestHandler } from './$types';

export const prerender = true;

// The byte order mark names the encoding on hosts that do not.
export const GET: RequestHandler = () => new Response(`\ufeff${readNotices()}`);
