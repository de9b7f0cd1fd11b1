import { translatable } from '#lib/languages/translation.ts';
import type { SEPARATORS } from './choosing.ts';

export const m = translatable('listEditorChoices', {
  choices: 'How it was read',
  changedRowsStay: 'If you choose again, the rows that you have changed stay as they are.',
  words: 'Words are in',
  clues: 'Clues are in',
  column: (place: number, example: string): string => `Column ${place} (${example})`,
  everyColumn: 'Every column',
  noColumn: 'No column',
  header: 'It has a header',
  joinsLines: 'A clue can run over several lines',
  sheet: 'Sheet',
  group: 'Group',
  everyGroup: 'All groups',
  separator: 'Separator',
  otherSeparator: 'Other',
  ownSeparator: 'Parted by',
  separators: {
    '\t': 'Tab',
    ',': 'Comma',
    ';': 'Semicolon',
    '|': 'Bar',
    ' - ': 'Dash',
    ':': 'Colon',
    '=': 'Equals sign',
    '-': 'Hyphen',
    '  ': 'Several spaces',
    ' ': 'Space',
    '': 'None'
  } satisfies Record<(typeof SEPARATORS)[number], string>,
  encoding: 'Encoding',
  encodingHint: (name: string): string =>
    `It was read as ${name}. If letters look wrong, choose another encoding.`,
  /** By the names that `TextDecoder` gives them. */
  encodings: {
    'utf-8': 'Unicode (UTF-8)',
    'utf-16le': 'Unicode (UTF-16 LE)',
    'utf-16be': 'Unicode (UTF-16 BE)',
    'windows-1252': 'Western (Windows-1252)',
    macintosh: 'Western (Mac Roman)',
    'windows-1250': 'Central European (Windows-1250)',
    'iso-8859-2': 'Central European (ISO 8859-2)',
    'windows-1251': 'Cyrillic (Windows-1251)',
    'koi8-r': 'Cyrillic (KOI8-R)',
    'iso-8859-5': 'Cyrillic (ISO 8859-5)',
    'x-mac-cyrillic': 'Cyrillic (Mac)',
    'windows-1253': 'Greek (Windows-1253)',
    'iso-8859-7': 'Greek (ISO 8859-7)',
    'windows-1254': 'Turkish (Windows-1254)',
    'windows-1257': 'Baltic (Windows-1257)',
    'windows-1255': 'Hebrew (Windows-1255)',
    'windows-1256': 'Arabic (Windows-1256)'
  }
});

declare global {
  interface LaterMessages {
    listEditorChoices: typeof m;
  }
}
