import { number, size } from '#lib/languages/en/wording.ts';
import { translatable } from '#lib/languages/translation.ts';
import { LIMITS } from '#lib/rules/limits.ts';

export const PROBLEMS = {
  'no-words': () => 'There are no words in this list. Put one word or phrase on each line.',
  'too-many-entries': () =>
    `This list is past the limit of ${number(LIMITS.listEntries)} entries. Split it into shorter lists.`,
  'too-many-cells': () =>
    `This list is past the limit of ${number(LIMITS.listCells)} cells. Keep only the words and clues.`,
  'too-many-columns': () =>
    `This list is past the limit of ${number(LIMITS.listColumns)} columns. Keep only the words and clues.`,
  'too-many-elements': () =>
    `This file is past the limit of ${number(LIMITS.listXmlElements)} XML elements. Copy the words and paste them here.`,
  'too-long': () =>
    `Each line is past the limit of ${number(LIMITS.listEntryCharacters)} characters. Put one word on each line, or choose a separator.`,
  'too-large': () =>
    `This list is past the limit of ${size(LIMITS.listFileBytes)}. Keep only the words and clues, or split it into shorter lists.`,
  'unpacks-too-large': () =>
    `This file unpacks past the limit of ${size(LIMITS.listUnpackedBytes)}. Copy the words and paste them here.`,
  'damaged-zip': () =>
    'This document, workbook or zip file is damaged or cut short. Save it again and retry.',
  'damaged-json': () => 'This JSON is damaged or cut short. Check its commas, quotes and brackets.',
  'damaged-xml': () => 'This KVTML file is damaged or cut short. Save it again and retry.',
  'not-text': () =>
    'This file is not text in this encoding. If it is a word list, choose UTF-16 under Encoding.',
  pdf: () => 'This is a PDF. Open it, copy the words and paste them here.',
  picture: () => 'This is a picture. Type or paste its words here.',
  'old-office': () =>
    'This is an old .doc or .xls file, or one with a password. Save it as .docx or .xlsx, without a password.',
  'rich-text': () =>
    'This is an RTF document. Save it as .docx, or copy the words and paste them here.',
  markup: () =>
    'This is a web page or XML, not a word list. Open it, copy the words and paste them here.',
  'other-zip': () =>
    'This is a zip file of another kind, such as Pages, Numbers, .odt or an Anki package. Export it as .docx, .xlsx or plain text.',
  backup: () => 'This is a Hangman backup. Import it on the page Your record.'
} satisfies Record<string, () => string>;

export const m = translatable('listEditorReader', {
  problem: (problem: keyof typeof PROBLEMS): string => PROBLEMS[problem]()
});

declare global {
  interface LaterMessages {
    listEditorReader: typeof m;
  }
}
