import { tidy } from '#lib/lists/ownWords.ts';
import { LIMITS } from '#lib/rules/limits.ts';
import { isSetting, settingsIn, type FileSettings } from './ownFile.ts';
import { codeOf } from './reader/headers.ts';
import { read, type Choices, type Reading } from './reader/read.ts';
import type { Source } from './reader/source.ts';

/** A reading, with what its columns say of the list as a whole. */
export interface ListReading extends Reading {
  settings?: FileSettings;
  /** The code of the language that the words' column is named for. */
  language?: string;
}

export const asName = (title: string): string =>
  [...tidy(title.slice(0, 1000))].slice(0, LIMITS.listNameCharacters).join('').trim();

/** The code of the language that a column's name gives, as “Dutch” or “Spanish word” does. */
function languageNamedIn(cell = ''): string | undefined {
  // Beside another word, “de” or “it” is no code.
  const names = cell.toLowerCase().match(/^\p{L}+$|\p{L}{3,}/gu) ?? [];
  return names.map(codeOf).find(Boolean);
}

export function readList(open: () => Source, choices?: Choices): ListReading {
  const reading = read(open, choices);
  const { layout, problem } = reading;
  if (!layout || problem) return reading;
  const settings = settingsIn(layout.columns);
  const columns = layout.columns.filter((column) => !settings || !isSetting(column));
  if (settings && !columns.length) return { name: '', rows: [], leftOut: [], problem: 'no-words' };
  return {
    ...reading,
    name: asName(settings?.name ?? reading.name),
    layout: { ...layout, columns },
    settings,
    language: languageNamedIn(columns.find(({ index }) => index === layout.words)?.name)
  };
}
