import type { Reroute } from '@sveltejs/kit';

/** A static host also serves each page under its file's name. `404.html` is a route by that name. */
export const reroute: Reroute = ({ url: { pathname } }) =>
  pathname.endsWith('/404.html') ? pathname : pathname.replace(/(?:(\/)index)?\.html$/, '$1');
