import type { Column } from './reader/columns.ts';
import { unguard } from './reader/entries.ts';

/** The columns in which a list's file keeps how it is played. They are the same in every language. */
export const SETTING_COLUMNS = {
  name: 'List name',
  language: 'List language',
  lives: 'Lives',
  drawing: 'Drawing',
  order: 'Order',
  seconds: 'Clock',
  letters: 'Letters',
  clueKind: 'Kind of clue',
  spelling: 'After each round'
} as const;

export type FileSettings = Partial<Record<keyof typeof SETTING_COLUMNS, string>>;

export const isSetting = ({ name }: Column): boolean =>
  Object.values<string>(SETTING_COLUMNS).includes(name);

export function settingsIn(columns: Column[]): FileSettings | undefined {
  const found = Object.entries(SETTING_COLUMNS).flatMap(([setting, title]) => {
    const column = columns.find(({ name }) => name === title);
    return column ? [[setting, unguard(column.cells[0])]] : [];
  });
  const settings: FileSettings = Object.fromEntries(found);
  return settings.lives && settings.drawing ? settings : undefined;
}
