import type { Sides } from './reader/columns.ts';
import type { Choices } from './reader/read.ts';

/** Any other text can be a separator too. The empty one leaves lines whole. */
export const SEPARATORS = ['\t', ',', ';', '|', ' - ', ':', '=', '-', '  ', ' ', ''] as const;

/** The choices after one more. Those that rested on what it changes are guessed again. */
export function choose(choices: Choices, change: Choices, shown?: Sides): Choices {
  const { encoding, sheet } = choices;
  if ('encoding' in change) return change;
  if ('sheet' in change || 'separator' in change) return { encoding, sheet, ...change };
  // Taking the other side's column swaps the two.
  const isSwap = shown && (change.words === shown.clues || change.clues === shown.words);
  if (!isSwap || shown.words === 'all') return { ...choices, ...change };
  return {
    ...choices,
    words: shown.clues === 'none' ? undefined : shown.clues,
    clues: shown.words
  };
}
