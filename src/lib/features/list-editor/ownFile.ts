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

/**
 * A leading apostrophe keeps a spreadsheet from running a cell as a formula. Text that already
 * looks guarded gets one more, so that taking one off always gives the original.
 */
export const FORMULA = /^'*[=+\-@＝＋－＠\t\r]/;

export const unguard = (cell: string): string =>
  cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;

export const isSetting = ({ name }: { name: string }): boolean =>
  Object.values<string>(SETTING_COLUMNS).includes(name);

export function settingsIn(columns: { name: string; cells: string[] }[]): FileSettings | undefined {
  const found = Object.entries(SETTING_COLUMNS).flatMap(([setting, title]) => {
    const column = columns.find(({ name }) => name === title);
    return column ? [[setting, unguard(column.cells[0])]] : [];
  });
  const settings: FileSettings = Object.fromEntries(found);
  return settings.lives && settings.drawing ? settings : undefined;
}
