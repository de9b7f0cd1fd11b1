import type { Lives } from '#lib/game/presets.ts';
import type { OwnWord } from './ownWords.ts';

/** Somebody's words, with how they are to be played. A challenge is a list of one. */
export interface WordList {
  name: string;
  words: OwnWord[];
  lives: Lives;
  isShuffled: boolean;
  hasSnowman: boolean;
}

export interface SavedList extends WordList {
  id: string;
}

export function titleOf({ name }: WordList): string {
  return name || 'Word list';
}

/** Equal for two lists that would play the same. */
export function contentOf({ name, words, lives, isShuffled, hasSnowman }: WordList): string {
  return JSON.stringify([
    name,
    words.map(({ word, clue }) => [word, clue]),
    lives,
    isShuffled,
    hasSnowman
  ]);
}
