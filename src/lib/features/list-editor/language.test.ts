import * as v from 'valibot';
import { expect, it } from 'vitest';
import { languageOf } from '#lib/languages/registry.ts';
import { SAVED_LIST } from '#lib/lists/savedList.ts';
import { revisionOf } from '#lib/lists/content.ts';
import { draftOf, languageOfDraft, listOfDraft, newDraft, withReading } from './draft.ts';
import { optionsIn, settingsOf } from './listFile.ts';
import { writeCsv } from './writeCsv.ts';
import { sourceOfPaste } from './reader/formats/text.ts';
import { readList } from './readList.ts';

const EMPTY = newDraft('id', 'gallows');
const reading = (text) => readList(() => sourceOfPaste(text));
const draftIn = (language, text) => withReading({ ...EMPTY, language }, reading(text));
const wordsIn = (language, text) => listOfDraft(draftIn(language, text)).words;

it('suggests a language only for a new list whose language nobody has chosen', () => {
  const codeOf = (draft) => languageOfDraft(draft, [languageOf('de')]).code;
  expect(codeOf(draftIn(undefined, 'año'))).toBe('es');
  expect(codeOf(draftIn(undefined, 'fiets'))).toBe('de');
  expect(codeOf(draftIn(undefined, 'Dutch,Polish\nfiets,rower\nwolk,chmura'))).toBe('nl');
  expect(codeOf(draftIn('fr', 'año'))).toBe('fr');
  expect(codeOf(draftOf(listOfDraft(draftIn(undefined, 'año'))))).toBe('en');
});

it('finds duplicates by the language’s own capitals', () => {
  const text = 'su\nSIR\nsir - Bey\nsır - Gizli';
  expect(wordsIn('tr', text).slice(1)).toEqual([
    { word: 'SIR', clue: 'Gizli' },
    { word: 'sir', clue: 'Bey' }
  ]);
  expect(wordsIn('en', text).slice(1)).toEqual([
    { word: 'SIR', clue: 'Bey' },
    { word: 'sır', clue: 'Gizli' }
  ]);
  expect(wordsIn('tr', 'İzmir\nizmir')).toHaveLength(1);
  expect(wordsIn('uk', "сімʼя\nсім'я")).toHaveLength(1);
  expect(wordsIn('es', 'año\nano')).toHaveLength(2);
});

it.each([
  ['ru', 'Слово;Перевод\nкот;cat\nёж;hedgehog', ['кот', 'ёж']],
  ['ru', '1. вулкан — гора с лавой\n2. ледник — масса льда', ['вулкан', 'ледник']],
  ['ru', 'а) вулкан\nб) ледник', ['вулкан', 'ледник']],
  ['he', 'א. שלום\nב. מים', ['שלום', 'מים']],
  ['el', 'α) ήλιος\nβ) γάτα', ['ήλιος', 'γάτα']],
  ['he', '\u200f1. שלום - hello\n\u200f2. מים - water', ['שלום', 'מים']],
  ['he', 'שלום, מים, בית', ['שלום', 'מים', 'בית']]
])('reads a list in %s: %j', (language, text, words) => {
  expect(wordsIn(language, text).map(({ word }) => word)).toEqual(words);
});

it('keeps the language in storage and in a file, and counts it as a change', () => {
  const list = listOfDraft(draftIn('ru', 'вулкан - гора\nледник - лёд'));
  expect(v.parse(SAVED_LIST, list).language).toBe('ru');
  expect(v.is(SAVED_LIST, { ...list, language: undefined })).toBe(false);
  expect(revisionOf(list)).not.toBe(revisionOf({ ...list, language: 'uk' }));
  const { settings } = reading(writeCsv(list.words, settingsOf(list)));
  expect(optionsIn(settings, EMPTY).language).toBe('ru');
  expect(listOfDraft(draftIn('en', 'cat')).language).toBeUndefined();
});
