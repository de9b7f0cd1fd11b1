import { count, number } from '#lib/languages/en/wording.ts';
import { translatable } from '#lib/languages/translation.ts';
import type { NameProblem } from '#lib/lists/handIn.ts';
import { HAND_IN_LIMITS } from '#lib/rules/handInLimits.ts';

export const m = translatable('listSummary', {
  score: (found: number, all: number): string =>
    `You found ${number(found)} of ${count(all, 'word')}.`,
  retryMissed: 'Try the missed ones again',
  playAgain: 'Play the whole list again',
  missed: 'Missed',
  found: 'Found',
  spelled: (right: number, all: number): string =>
    `You spelled ${number(right)} of ${number(all)} from memory.`,
  lookAgain: 'Look again at:',

  yourName: 'Your name',
  handIn: 'Hand in',
  nameProblem: (problem: NameProblem): string =>
    problem.code === 'missing'
      ? 'Type your name first, so that your teacher knows whose work this is.'
      : `This name has ${number(problem.length)} characters. The limit is ${number(HAND_IN_LIMITS.nameCharacters)}.`,
  handInFirst: 'Hand in first. Playing the whole list again replaces this try.',
  firstTry: (found: number, all: number): string =>
    `Your teacher gets your first try: ${number(found)} of ${number(all)}.`,
  tooManyWords: (words: number): string =>
    `This list cannot be handed in: it has ${count(words, 'word')}, and the limit is ${number(HAND_IN_LIMITS.words)}.`,
  yourWork: 'Your work, ready for your teacher',
  showCode: 'Show this code to your teacher',
  fineCode: 'Show this code to your teacher. If it is too fine to scan, send the link.',
  noCode: 'This list is too long for a code. Send your teacher the link, all of it.',
  copyLink: 'Copy link',
  orSend: 'Link to send',
  nextPupil: 'Next pupil',

  keep: 'Keep this list',
  kept: 'This list is kept in Word lists',
  notKept: 'The list was not kept: this browser’s storage is blocked or full.'
});

declare global {
  interface LaterMessages {
    listSummary: typeof m;
  }
}
