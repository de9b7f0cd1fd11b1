import { error } from '@sveltejs/kit';
import { wordLists } from '#lib/server/words.ts';
import type { EntryGenerator, RequestHandler } from './$types';

export const prerender = true;

const lists = wordLists();

export const entries: EntryGenerator = () => [...lists.keys()].map((list) => ({ list }));

export const GET: RequestHandler = ({ params }) =>
  Response.json(lists.get(params.list) ?? error(404, 'There is no such list.'));
