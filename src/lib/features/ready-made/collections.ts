import { loadHeadwords } from '#lib/dictionary/headwords.ts';
import { loadRespeller } from '#lib/dictionary/respelling.ts';
import type { Language } from '#lib/languages/language.ts';
import type { WordList } from '#lib/lists/wordList.ts';
import { checksumOf } from '#lib/rules/checksum.ts';
import { TOPICS, type Topic } from '#lib/rules/topics.ts';
import { m as dictionary } from '#lib/dictionary/messages.ts';
import { DOLCH } from './dolch.ts';
import { ENGLAND } from './england.ts';
import { m } from './messages.ts';

export const GROUPS = ['dolch', 'england', 'pictures', 'topics'] as const;

/** Words that belong together, with how they are best played. */
export interface Collection {
  id: string;
  group: (typeof GROUPS)[number];
  name: () => string;
  /** It comes from the dictionary, and so in each language that has one. The rest are English. */
  hasLanguages?: true;
  options: Pick<WordList, 'clueKind' | 'asksSpelling' | 'isLowerCase'>;
  load: (language: Language) => Promise<string[]>;
}

const FIRST_WORDS = import.meta.glob<string[]>('/data/generated/*/first-words.json', {
  import: 'default'
});

type Named = keyof typeof m.names;

function published(
  group: 'dolch' | 'england',
  lists: Partial<Record<Named, string>>,
  options: Collection['options']
): Collection[] {
  return Object.entries(lists).map(([id, words]) => ({
    id,
    group,
    name: () => m.names[id as Named],
    options,
    load: async () => words.split(/,\s+/)
  }));
}

/** The commonest first, and otherwise in a fixed jumble, so that no week is all one initial. */
async function wordsOfTopic(topic: Topic, language: Language): Promise<string[]> {
  const [headwords, respell] = await Promise.all([
    loadHeadwords(language),
    loadRespeller(language.code)
  ]);
  const ranked = headwords.flatMap(({ word, rarity, topics }) =>
    rarity && topics.includes(topic) ? { word, rank: rarity + checksumOf(word) } : []
  );
  return respell(ranked.sort((a, b) => (a.rank < b.rank ? -1 : 1)).map(({ word }) => word));
}

export const COLLECTIONS: Collection[] = [
  // No definition tells “of” from “to”, so these are spoken.
  ...published('dolch', DOLCH, { clueKind: 'spoken', isLowerCase: true }),
  ...published('england', ENGLAND, { clueKind: 'spoken', isLowerCase: true, asksSpelling: true }),
  {
    id: 'pictures',
    group: 'pictures',
    name: () => m.names.pictures,
    hasLanguages: true,
    options: { clueKind: 'picture', isLowerCase: true },
    load: ({ code }) => FIRST_WORDS[`/data/generated/${code}/first-words.json`]()
  },
  ...TOPICS.map((topic): Collection => ({
    id: topic,
    group: 'topics',
    name: () => dictionary.topicName(topic),
    hasLanguages: true,
    options: {},
    load: (language) => wordsOfTopic(topic, language)
  }))
];
