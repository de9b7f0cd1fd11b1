import fc from 'fast-check';
import * as v from 'valibot';
import { expect, it, vi } from 'vitest';
import { NO_CLUE } from '#lib/lists/ownWords.ts';
import { SAVED_LIST } from '#lib/lists/savedList.ts';
import { revisionOf } from '#lib/lists/content.ts';
import { checksumOf } from '#lib/rules/checksum.ts';
import { Saves } from '#lib/storage/saves.ts';
import { fakeStorage } from '../../../../tests/support/fakeStorage.ts';
import { readFile } from '../../../../tests/support/listReading.ts';
import { draftOf, listOfDraft, newDraft, withReading } from './draft.ts';
import { keepDraft, readDrafts } from './keptDrafts.ts';
import { optionsIn, settingsOf } from './listFile.ts';
import { writeCsv } from './writeCsv.ts';

const PLAIN = { id: 'a', name: 'Week 1', lives: 6, isShuffled: false, drawing: 'gallows' };
const clue = fc.constantFrom('', NO_CLUE, 'An animal');
const lists = fc
  .record({
    words: fc.tuple(...['cat', 'dog', 'hen'].map((word) => clue.map((clue) => ({ word, clue })))),
    seconds: fc.constantFrom(undefined, 30, 60, 120),
    isLowerCase: fc.constantFrom(undefined, true),
    clueKind: fc.constantFrom(undefined, 'spoken', 'picture', 'none'),
    asksSpelling: fc.constantFrom(undefined, true)
  })
  .map((part) => ({ ...PLAIN, ...part }));

it('keeps a list’s options and removed clues in storage, a draft and a file', async () => {
  const property = fc.asyncProperty(lists, async (list) => {
    expect(v.parse(SAVED_LIST, JSON.parse(JSON.stringify(list)))).toEqual(list);

    const storage = fakeStorage();
    const open = () => new Saves(() => storage, vi.fn());
    keepDraft(open(), { key: 'k', draft: draftOf(list), unread: '' });
    expect(listOfDraft(readDrafts(open())[0].draft)).toEqual(list);

    const reading = await readFile(writeCsv(list.words, settingsOf(list)));
    const draft = withReading(newDraft('a', 'snowman'), reading);
    expect(listOfDraft({ ...draft, ...optionsIn(reading.settings, draft) })).toEqual(list);
  });
  await fc.assert(property, { seed: 7, numRuns: 100 });
});

it('counts options as changes, and leaves older revisions as they were', () => {
  const list = { ...PLAIN, words: [{ word: 'cat', clue: '' }] };
  const changes = [
    {},
    { seconds: 30 },
    { seconds: 60 },
    { isLowerCase: true },
    { clueKind: 'none' },
    { asksSpelling: true }
  ];
  expect(new Set(changes.map((change) => revisionOf({ ...list, ...change }))).size).toBe(6);
  expect(revisionOf(list)).toBe(checksumOf('["Week 1",[["cat",""]],6,false,"gallows"]'));
});
