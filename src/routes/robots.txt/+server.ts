import type { RequestHandler } from './$types';

export const prerender = true;

export const GET: RequestHandler = () =>
  new Response(
    `User-agent: *\nDisallow: /api/\n${SITE_URL && `Sitemap: ${SITE_URL}/sitemap.xml\n`}`
  );
