import { detect } from 'chardet';
import { LIMITS } from '#lib/rules/limits.ts';
import { Refusal, rowsOf, type ReadProblem, type Sheet, type Source } from '../source.ts';
import { parseCsv } from './csv.ts';
import { rowsOfDocx } from './docx.ts';
import { sheetsOfOds } from './ods.ts';
import { sourceOfText } from './text.ts';
import { sheetsOfXlsx } from './xlsx.ts';
import { find, parseXml } from './xml.ts';
import { xmlPartsOf } from './zip.ts';

/** It has the guessed `encoding` where the text is not Unicode, and the teacher may know better. */
export type OpenedFile = { encoding?: string; open: (encoding?: string) => Source };

const SIGNATURES: [RegExp, ReadProblem][] = [
  [/^%PDF-/, 'pdf'],
  [/^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|.{4}ftyp(hei|avif))/s, 'picture'],
  [/^\xd0\xcf.\xe0/, 'old-office']
];

function openText(bytes: Uint8Array): OpenedFile {
  // The library calls anything under four bytes UTF-32.
  const guess = new TextDecoder((bytes.length > 3 && detect(bytes)) || undefined).encoding;
  // Plain ASCII reads the same in them all, so there is nothing to choose.
  const isPlain = bytes.every((byte) => byte > 0 && byte < 0x80);
  return {
    encoding: isPlain || guess.startsWith('utf') ? undefined : guess,
    open: (encoding = guess) => sourceOfText(new TextDecoder(encoding).decode(bytes), parseCsv)
  };
}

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

async function sheetsOfZip(bytes: Uint8Array): Promise<Sheet[]> {
  const parts = xmlPartsOf(bytes);
  if (parts.has('xl/workbook.xml')) return filledSheets(await sheetsOfXlsx(parts));
  const document = parts.get('word/document.xml') ?? parts.get('word/document2.xml');
  if (document) return [{ rows: rowsOfDocx(parseXml(document, 'damaged-zip')) }];
  const content = parts.get('content.xml');
  const [spreadsheet] = content ? find(parseXml(content, 'damaged-zip'), ['spreadsheet']) : [];
  if (!spreadsheet) throw new Refusal('other-zip');
  return filledSheets(sheetsOfOds(spreadsheet));
}

/** The way in for a file. It brings the libraries, so it is imported only when there is one. */
export async function openFile(bytes: Uint8Array): Promise<OpenedFile | ReadProblem> {
  if (bytes.length > LIMITS.listFileBytes) return 'too-large';
  const start = String.fromCharCode(...bytes.subarray(0, 16));
  const isZip = start.startsWith('PK\x03\x04');
  try {
    if (!isZip) return SIGNATURES.find(([each]) => each.test(start))?.[1] ?? openText(bytes);
    const sheets = await sheetsOfZip(bytes);
    return { open: () => ({ sheets }) };
  } catch (error) {
    return error instanceof Refusal ? error.problem : isZip ? 'damaged-zip' : 'not-text';
  }
}
