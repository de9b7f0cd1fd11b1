import Papa from 'papaparse';
import type { OwnWord } from '#lib/lists/ownWords.ts';
import { SETTING_COLUMNS, type FileSettings } from './ownFile.ts';
import { FORMULA } from './reader/entries.ts';

/** Without it, Excel takes UTF-8 for the computer's old code page. */
const BOM = '\ufeff';

/** Every cell is quoted, so that a word such as “1. FC Köln” is not read back as numbered. */
export function writeCsv(words: readonly OwnWord[], settings: FileSettings = {}): string {
  const keys = Object.keys(settings) as (keyof FileSettings)[];
  const header = ['Word', 'Clue', ...keys.map((key) => SETTING_COLUMNS[key])];
  const rows = words.map(({ word, clue }, at) => [
    word,
    clue,
    ...keys.map((key) => (at ? '' : settings[key]))
  ]);
  return `${BOM}${header.join(',')}\r\n${Papa.unparse(rows, { quotes: true, escapeFormulae: FORMULA })}\r\n`;
}
