import { strFromU8, strToU8, zipSync, type Unzipped } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { checkSize } from '../source.ts';

const ROW_OR_CELL = /<((?:\w+:)?(row|c))(?=[\s/>])([^<>]*)>/g;
const EMPTY_ROW = /<((?:\w+:)?row) r="\d+"[^<>]*(?:\/>|><\/\1>)/g;

const columnOf = (letters: string): number =>
  [...letters].reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0);
const lettersOf = (at: number): string =>
  at < 0 ? '' : lettersOf(Math.floor(at / 26) - 1) + String.fromCharCode(65 + (at % 26));

export function sheetsOfXlsx(parts: Unzipped): ReturnType<typeof readWorkbook> {
  let area = 0;

  /** The library fills the rectangle up to a sheet's last cell, and needs each cell's address. */
  function measured(part: Uint8Array): Uint8Array {
    const xml = strFromU8(part);
    if (!xml.includes('sheetData')) return part;
    let [row, column, height, width] = [0, 0, 0, 1];
    const addressed = xml.replace(EMPTY_ROW, '').replace(ROW_OR_CELL, (tag, name, kind, rest) => {
      const [address, letters, digits] = /\sr\s*=\s*["']([A-Z]*)(\d+)/.exec(rest) ?? [];
      if (kind === 'row') [row, column] = [address ? Number(digits) : row + 1, 0];
      else [row, column] = address ? [Number(digits), columnOf(letters)] : [row, column + 1];
      height = Math.max(height, row);
      if (!rest.endsWith('/')) width = Math.max(width, column);
      if (address || kind === 'row') return tag;
      return `<${name} r="${lettersOf(column - 1)}${row}"${rest}>`;
    });
    checkSize(0, (area += height * width));
    return strToU8(addressed);
  }

  const files = Object.entries(parts).map(([path, xml]) => [path, measured(xml)]);
  // The library inflates large parts in a blob: worker, which the CSP forbids. Stored ones need none.
  return readWorkbook(zipSync(Object.fromEntries(files), { level: 0 }).buffer as ArrayBuffer);
}
