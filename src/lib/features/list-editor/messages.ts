import { count, list, number, size } from '#lib/languages/en/wording.ts';
import { translatable } from '#lib/languages/translation.ts';
import type { FoldedLetter } from '#lib/lists/misfits.ts';
import type { ClueKind } from '#lib/lists/clueKinds.ts';
import { m as lists } from '#lib/lists/problemMessages.ts';
import { LIMITS } from '#lib/rules/limits.ts';
import type { LeftOutReason, ListProblem } from './draft.ts';
import type { Standing } from './listEditor.svelte.ts';
import type { RowProblem, RowWarning } from './rowChecks.ts';

export const m = translatable('listEditor', {
  name: 'Word lists',
  pageTitle: 'Word lists · Hangman',
  description: 'Paste this week’s spelling list, and play it with a class. No account needed.',
  opening: 'Opening the list…',
  notOpened: 'That list could not be opened: this browser’s storage does not answer.',
  notHere: 'That list is not in this browser. It was deleted, or made on another device.',
  notShown: 'Your lists cannot be shown: this browser’s storage does not answer.',
  aNewList: 'A new list',
  editing: (title: string): string => `Editing “${title}”`,
  newList: 'New list',
  readyMade: 'Ready-made lists',

  paste: 'Paste your words',
  pasteMore: 'Paste words to add to this list',
  pasteExample: 'volcano - A mountain that erupts\nglacier\ncoral reef',
  pasteHint: 'One to a line, or with commas between. A clue can follow a dash, a colon or a tab.',
  file: 'File',
  fileHint: (): string =>
    `Word, Excel, LibreOffice Calc, CSV, text, Quizlet, Anki, KVTML or JSON, up to ${size(LIMITS.listFileBytes)}.`,
  fileNotOpened: 'This file could not be opened.',
  readerNotLoaded:
    'The part that handles files could not be loaded. Check the connection, then reload the page.',
  addedFrom: (file: string): string => `Added from “${file}”.`,
  removeFile: 'Remove its rows',

  preview: 'Preview',
  ready: (words: number): string => `${count(words, 'word')} ready.`,
  added: (rows: number): string => `${count(rows, 'new row')} at the end.`,
  duplicates: (rows: number): string => `${count(rows, 'duplicate')} dropped.`,
  unplayable: (rows: number): string => `${count(rows, 'row')} cannot be played until fixed.`,
  givenAway: (clues: number): string =>
    `${count(clues, 'clue contains its', 'clues contain their')} own answer.`,
  unusedColumns: (names: string[]): string => `Not used: ${list(names)}.`,
  removedWord: (word: string): string => `Removed “${word}”.`,
  removedRows: (rows: number): string => `Removed ${count(rows, 'row')}.`,
  undo: 'Undo',
  fixLine: (line: number): string => `Fix line ${line}`,
  addRow: 'Add a row',
  swap: 'Swap word and clue',
  swapNew: 'Swap word and clue in the new rows',

  wordAt: (line: number): string => `Line ${line} word`,
  clueAt: (line: number): string => `Line ${line} clue`,
  noClue: 'No clue',
  clue: {
    unknown: 'Clue',
    below: 'As below',
    removed: 'Pupils get no clue.',
    change: 'Change',
    remove: 'Remove',
    restore: 'Restore',
    actAt: (act: string, line: number): string => `${act} the dictionary’s clue for line ${line}`
  },
  dropLine: (line: number): string => `Drop line ${line}`,
  dropRow: 'Drop this row',
  rowProblem: (line: number, problem: RowProblem): string =>
    problem.code === 'repeats'
      ? `Line ${line}: It repeats line ${problem.line}.`
      : `Line ${line}: ${lists.problem(problem)}`,
  rowFolded: (line: number, folded: FoldedLetter): string =>
    `Line ${line}: ${lists.folded(folded)}`,
  rowWarnings: {
    'gives-away': 'The clue contains the answer.',
    garbled: 'Some letters seem to have been garbled when this was saved.'
  } satisfies Record<RowWarning, string>,

  leftOut: 'Left out',
  reasons: {
    title: 'title',
    heading: 'heading',
    header: 'header',
    comment: 'comment',
    divider: 'divider',
    prose: 'not part of the list',
    duplicate: 'duplicate',
    'extra column': 'nothing in the chosen columns',
    'too long': 'far too long',
    'other group': 'another group',
    'you fixed or dropped it': 'you fixed or dropped it'
  } satisfies Record<LeftOutReason, string>,
  leftOutLine: (line: number, reason: string | undefined, text: string): string =>
    `Line ${line} was left out${reason ? ` (${reason})` : ''}: “${text}”`,
  takeBack: 'Use as a word',
  takeBackLine: (line: number): string => `Use as a word: line ${line}`,
  moreLeftOut: (lines: number): string => `Show ${count(lines, 'more line')} left out`,

  playOrShare: 'Play or share',
  listName: 'Name',
  play: 'Play the list',
  project: 'On a projector',
  createLink: 'Create link',
  save: 'Save',
  exportCsv: 'Export CSV',
  print: 'Print',
  clueKind: 'Kind of clue',
  clueKinds: {
    written: 'Written',
    spoken: 'Spoken',
    picture: 'A picture where there is one',
    none: 'None'
  } satisfies Record<ClueKind, string>,
  clueKindEffects: {
    spoken:
      'Each pupil’s device says the word, and Hint gives the written clue. A device with no voice for the language shows the written clue at once.',
    picture:
      'The preview shows which words have a picture. For those, Hint gives the written clue. The others show it at once.',
    none: 'Pupils see a word’s written clue only if they ask for a hint.'
  },
  noVoiceHere: 'This device has no voice for the list’s language.',
  asksSpelling: 'Spell each word from memory after its round',
  pictureShown: 'Pupils get this picture.',
  download: 'Download the file',
  standings: {
    saved: 'Saved on this device.',
    unsaved: 'Not saved yet.',
    outdated: 'This list has changed elsewhere since you began. Save keeps yours as a copy.',
    gone: 'This list has been deleted from this device. Save puts it back.',
    unknown: 'This browser’s storage does not answer, so the list may not be kept.'
  } satisfies Record<Standing, string>,
  notSaved: 'The list could not be saved: this browser’s storage is blocked or full.',
  linkTooLong: (characters: number): string =>
    `This list is too long for a link. Its link would have ${number(characters)} characters, and past ${number(LIMITS.linkCharacters)} links get cut short. Send the file instead: it opens on this page.`,
  tooLargeForLink: (): string =>
    `This list is too long for a link. A link holds at most ${size(LIMITS.unpackedLinkBytes)}, and ${number(LIMITS.linkCharacters)} characters. Send the file instead: it opens on this page.`,
  listProblem(problem: ListProblem): string {
    switch (problem.code) {
      case 'unread-text':
        return 'The text in the box above cannot be read. Mend it, or empty the box.';
      case 'no-words':
        return 'The list has no words that can be played.';
      case 'too-many':
        return `The list is past the limit of ${number(LIMITS.listEntries)} entries.`;
      default:
        return lists.problem(problem);
    }
  },

  wordCount: (words: number): string => count(words, 'word'),
  firstWords: (words: string[], hasMore: boolean): string =>
    words.join(', ') + (hasMore ? '…' : ''),
  moment: (at: number): string =>
    new Date(at).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' }),
  saved: {
    title: 'Saved lists',
    play: 'Play',
    playList: (title: string): string => `Play ${title}`,
    edit: 'Edit or share',
    editList: (title: string): string => `Edit or share ${title}`,
    delete: 'Delete',
    deleteList: (title: string): string => `Delete ${title}`,
    question: 'Delete this list?',
    effect: (title: string): string => `“${title}” and your progress in it will be removed.`
  },
  drafts: {
    title: 'Drafts',
    changesTo: (title: string): string => `Changes to “${title}”`,
    resume: 'Continue',
    resumeDraft: (title: string): string => `Continue ${title}`,
    discard: 'Discard',
    discardDraft: (title: string): string => `Discard ${title}`,
    question: 'Discard this draft?',
    effect: (title: string): string => `What was not saved of “${title}” will be removed.`
  }
});

declare global {
  interface LaterMessages {
    listEditor: typeof m;
  }
}
