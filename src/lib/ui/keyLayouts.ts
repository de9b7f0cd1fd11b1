import { ALPHABET, isLetter, type Letter } from '#lib/game/letters.ts';
import type { KeyLayout } from '#lib/game/settings.ts';

const ROWS: Record<KeyLayout, string[]> = {
  abc: ALPHABET.join('').match(/.{1,7}/g) ?? [],
  qwerty: ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'],
  azerty: ['azertyuiop', 'qsdfghjklm', 'wxcvbn'],
  qwertz: ['qwertzuiop', 'asdfghjkl', 'yxcvbnm']
};

export function rowsOf(layout: KeyLayout): Letter[][] {
  return ROWS[layout].map((row) => [...row].filter(isLetter));
}

/** The letter that a key press means as a guess, if it means one. */
export function letterTyped(event: KeyboardEvent): Letter | undefined {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || event.isComposing) return;
  const inField = (event.target as Element).closest?.('input, textarea, select, [contenteditable]');
  if (inField || document.querySelector('dialog[open]')) return;
  // Autofill sends key presses that have no key.
  const key = event.key?.toLowerCase();
  return isLetter(key) ? key : undefined;
}
