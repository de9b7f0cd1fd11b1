import type { Handle } from '@sveltejs/kit';
import { building } from '$app/environment';
import { wordIndex } from '#lib/server/words.ts';

const words = new Set(wordIndex.all({}));

/** An unknown word's page is helpful rather than an error, but its status must still say 404. */
export const handle: Handle = async ({ event, resolve }) => {
  const { w } = event.params;
  if (building || w === undefined || words.has(w)) return resolve(event);
  const response = await resolve(event);
  return response.ok
    ? new Response(response.body, { status: 404, headers: response.headers })
    : response;
};
