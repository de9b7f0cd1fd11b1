import type { Handle } from '@sveltejs/kit';
import { sequence } from '@sveltejs/kit/hooks';
import { building } from '$app/environment';
import { hoistScripts, holdFonts } from '#lib/server/roundPage.ts';
import { wordIndex } from '#lib/server/words.ts';

const words = new Set(wordIndex.all({}));

/** An unknown word's page is helpful rather than an error, but its status must still say 404. */
const markUnknownWord: Handle = async ({ event, resolve }) => {
  const { w } = event.params;
  if (building || w === undefined || words.has(w)) return resolve(event);
  const response = await resolve(event);
  return response.ok
    ? new Response(response.body, { status: 404, headers: response.headers })
    : response;
};

const hastenRound: Handle = ({ event, resolve }) =>
  event.route.id === '/play'
    ? resolve(event, { transformPageChunk: ({ html }) => holdFonts(hoistScripts(html)) })
    : resolve(event);

export const handle: Handle = sequence(markUnknownWord, hastenRound);
