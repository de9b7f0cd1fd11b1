import { download } from '#lib/browser/download.ts';
import { DRAWING_IDS } from '#lib/drawings/registry.ts';
import { clueKindOf, storedClueKind } from '#lib/lists/clueKinds.ts';
import { languageTagged } from '#lib/languages/fitting.ts';
import { DEFAULT_CODE } from '#lib/languages/registry.ts';
import { rowsOf } from '#lib/lists/content.ts';
import { titleOf, type SavedList } from '#lib/lists/wordList.ts';
import { CLOCKS, LIVES } from '#lib/rules/presets.ts';
import type { Draft } from './draft.ts';
import type { FileSettings } from './ownFile.ts';

export const settingsOf = (list: SavedList): FileSettings => ({
  name: list.name,
  lives: String(list.lives),
  drawing: list.drawing,
  order: list.isShuffled ? 'shuffled' : 'listed',
  ...(list.language && { language: list.language }),
  ...(list.seconds && { seconds: String(list.seconds) }),
  ...(list.isLowerCase && { letters: 'lower case' }),
  ...(list.clueKind && { clueKind: list.clueKind }),
  ...(list.asksSpelling && { spelling: 'spell from memory' })
});

/** What a file says of how its list is played, as far as this release knows the values. */
export function optionsIn(settings: FileSettings, draft: Draft): Partial<Draft> {
  const { lives, drawing, order, seconds, letters } = settings;
  return {
    lives: LIVES.find((each) => each === Number(lives)) ?? draft.lives,
    drawing: DRAWING_IDS.find((id) => id === drawing?.toLowerCase()) ?? draft.drawing,
    language: languageTagged(settings.language ?? '')?.code ?? draft.language ?? DEFAULT_CODE,
    isShuffled: order?.toLowerCase() === 'shuffled',
    seconds: CLOCKS.find((clock) => clock && clock === Number(seconds)),
    isLowerCase: letters?.toLowerCase() === 'lower case' || undefined,
    clueKind: storedClueKind(clueKindOf(settings.clueKind?.toLowerCase())),
    asksSpelling: settings.spelling?.toLowerCase() === 'spell from memory' || undefined
  };
}

/**
 * A file has the list's settings where it stands in for a link, or where the list asks for more
 * than the plain game. Otherwise it has the two columns that other programs expect.
 */
export async function downloadCsv(list: SavedList, isForLink: boolean): Promise<void> {
  const { writeCsv } = await import('./writeCsv.ts');
  const name = titleOf(list)
    .replace(/[\\/:*?"<>|]+/g, ' ')
    .trim();
  const rows = rowsOf(list).filter(({ word, clue }) => word || clue);
  const hasSettings =
    isForLink ||
    list.language ||
    list.seconds ||
    list.isLowerCase ||
    list.clueKind ||
    list.asksSpelling;
  await download(
    `${name || 'words'}.csv`,
    writeCsv(rows, hasSettings ? settingsOf(list) : {}),
    'text/csv'
  );
}
