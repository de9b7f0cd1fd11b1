import { strFromU8, unzipSync, type UnzipFileInfo } from 'fflate';
import { LIMITS } from '#lib/rules/limits.ts';
import { Refusal, rowsOf, type Sheet } from '../source.ts';
import { rowsOfDocx } from './docx.ts';
import { sheetsOfOds } from './ods.ts';
import { sheetsOfXlsx } from './xlsx.ts';
import { find, parseXml } from './xml.ts';

function filledSheets(sheets: { sheet: string; data: unknown[][] }[]): Sheet[] {
  let length = 0;
  function textOf(value: unknown): string {
    const text = value instanceof Date ? value.toISOString().slice(0, 10) : String(value ?? '');
    // Any number of cells can share one long text.
    if ((length += text.length) > LIMITS.listUnpackedBytes) throw new Refusal('unpacks-too-large');
    return typeof value === 'boolean' ? text.toUpperCase() : text.replace(/\s+/g, ' ');
  }
  return sheets
    .map(({ sheet, data }) => ({ name: sheet, rows: rowsOf(data.map((row) => row.map(textOf))) }))
    .filter(({ rows }) => rows.length);
}

/** A document or a workbook is a zip of XML files. None is unpacked past the size that it declares. */
export async function sheetsOfZip(bytes: Uint8Array): Promise<Sheet[]> {
  let total = 0;
  function filter({ name, size, originalSize }: UnzipFileInfo): boolean {
    if (!/\.(xml|rels)$/.test(name)) return false;
    if ((total += Math.max(size, originalSize)) <= LIMITS.listUnpackedBytes) return true;
    throw new Refusal('unpacks-too-large');
  }
  const parts = unzipSync(bytes, { filter });
  if (parts['xl/workbook.xml']) return filledSheets(await sheetsOfXlsx(parts));
  const main = parts['word/document.xml'] ?? parts['word/document2.xml'] ?? parts['content.xml'];
  const root = main && parseXml(strFromU8(main), 'damaged-zip');
  if (root?.localName === 'document') return [{ rows: rowsOfDocx(root) }];
  const [spreadsheet] = find(root, ['spreadsheet']);
  if (!spreadsheet) throw new Refusal('other-zip');
  return filledSheets(sheetsOfOds(spreadsheet));
}
