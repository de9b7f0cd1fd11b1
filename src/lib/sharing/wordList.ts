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
