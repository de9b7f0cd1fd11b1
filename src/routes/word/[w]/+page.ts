import { redirect } from '@sveltejs/kit';
import { lookUp } from '#lib/client/dictionary.ts';
import type { Entry } from '#lib/game/entry.ts';
import type { PageLoad } from './$types';

export const prerender = 'auto';

// A universal load, because a server load would add a data file to every word's page.
export const load: PageLoad = async ({ params }): Promise<{ word: string; entry?: Entry }> => {
  const entry = await lookUp(params.w.trim());
  if (entry && entry.word !== params.w) redirect(308, `./${entry.word}`);
  return { word: params.w, entry };
};
