import rows from '#generated/index.json?raw';
import { DIFFICULTIES, PRESETS, RARITIES } from '#lib/game/presets.ts';
import { TOPICS } from '#lib/game/topics.ts';
import { WordIndex, type IndexRow } from './wordIndex.ts';

export const wordIndex = new WordIndex(JSON.parse(rows) as IndexRow[]);

/** The prerendered lists, by name. A round needs only a small one, so it starts sooner. */
export function wordLists(): Map<string, string[] | string[][]> {
  const lists = new Map<string, string[] | string[][]>();
  for (const rarity of RARITIES) {
    lists.set(String(rarity), wordIndex.all({ rarity }));
    for (const difficulty of DIFFICULTIES) {
      const { lengths } = PRESETS[difficulty];
      lists.set(`${rarity}-${difficulty}`, wordIndex.all({ rarity, lengths }));
    }
  }
  for (const topic of TOPICS) {
    lists.set(
      topic,
      RARITIES.map((rarity) => wordIndex.all({ rarity, topic }))
    );
  }
  return lists;
}
