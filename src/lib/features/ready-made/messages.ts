import { count, number } from '#lib/languages/en/wording.ts';
import { translatable } from '#lib/languages/translation.ts';

export const m = translatable('readyMade', {
  collection: 'Collection',
  language: 'The words’ language',
  groups: {
    dolch: 'Dolch sight words',
    england: 'England’s statutory lists',
    pictures: 'For beginners',
    topics: 'Topics'
  },
  names: {
    'dolch-pre-primer': 'Dolch pre-primer',
    'dolch-primer': 'Dolch primer',
    'dolch-1': 'Dolch first grade',
    'dolch-2': 'Dolch second grade',
    'dolch-3': 'Dolch third grade',
    'dolch-nouns': 'Dolch nouns',
    'england-1': 'Year 1 spelling',
    'england-2': 'Year 2 spelling',
    'england-3-4': 'Years 3 and 4 spelling',
    'england-5-6': 'Years 5 and 6 spelling',
    pictures: 'Picture words'
  },
  about: {
    dolch: 'Each word is spoken. The lists are by Edward W. Dolch.',
    england:
      'Each word is spoken, then spelled from memory. These are the common exception words and word lists of the national curriculum’s English Appendix 1, by the Department for Education. Contains public sector information licensed under the Open Government Licence v3.0.',
    pictures: 'Each word has a picture for its clue.',
    topics: 'The dictionary’s words, the commonest first, with written clues.'
  },
  week: (name: string, week: number): string => `${name}, week ${number(week)}`,
  whole: (name: string): string => `${name}, all weeks`,
  wordCount: (words: number): string => count(words, 'word'),
  showAll: (lists: number): string => `Show ${count(lists, 'more list')}`,
  loading: 'Loading the words…',
  notLoaded: 'These words could not be loaded. Check the connection, then reload the page.',
  empty: 'The dictionary has no such words in this language.',

  play: 'Play',
  playList: (title: string): string => `Play ${title}`,
  share: 'Share',
  shareList: (title: string): string => `Share ${title}`,
  copy: 'Copy',
  copyList: (title: string): string => `Copy ${title} to edit or print`,
  copyHint: 'Copy opens a list below as your own, to change, save or print.'
});

declare global {
  interface LaterMessages {
    readyMade: typeof m;
  }
}
