import { readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { readFile, shown } from '../../../../../../tests/support/listReading.ts';
import {
  docxOf,
  paragraph,
  xlsxOf,
  xlsxRows,
  zipOf
} from '../../../../../../tests/support/officeFiles.ts';
import { openFile } from './file.ts';

const fixture = (name: string) => readFileSync(`tests/fixtures/lists/${name}`);
const expected: Record<string, unknown> = JSON.parse(fixture('expected.json').toString());
const latin1 = (text: string) => Buffer.from(text, 'latin1');

describe('sample files', () => {
  const readable = Object.entries(expected).filter(([, rows]) => Array.isArray(rows));
  it.each([...readable, ['landforms.xlsx', expected['excel-utf8.csv']]])(
    'reads %s',
    async (name, rows) => {
      const reading = await readFile(fixture(name));
      expect(reading.rows.map(({ word, clue }) => [word, clue])).toEqual(rows);
    }
  );

  it.each([
    ['bullets-with-dashes.txt', 'Landforms, week 4', 3],
    ['excel-semicolons-1252.csv', 'Landforms', 4],
    ['anki-notes.txt', 'Geography', 6],
    ['khangman.kvtml', 'Landforms', 1],
    ['landforms.xlsx', 'Landforms', 4],
    ['md-line-under-heading.md', 'Spring spellings', 7],
    ['one-per-line.txt', '', 1]
  ])('finds the name and first line of %s', async (file, name, line) => {
    const reading = await readFile(fixture(file));
    expect([reading.name, reading.rows[0].line]).toEqual([name, line]);
  });
});

describe('encodings', () => {
  const text = 'névé\tIt’s packed snow\r\nvolcano\t“Hot”';
  const rows = 'névé > It’s packed snow / volcano > “Hot”';
  it.each([
    ['UTF-8', Buffer.from(text)],
    ['UTF-8 with a BOM', Buffer.from(`\ufeff${text}`)],
    ['UTF-16 BE with a BOM', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()]
  ])('reads %s', async (_, bytes) => expect(shown(await readFile(bytes))).toBe(rows));

  it('reads a file of three bytes', async () => expect(shown(await readFile('cat'))).toBe('cat'));

  it.each([
    // The detector takes this much English with one accent for Latin-1.
    ['utf-8', Buffer.from('café\nstation\nnation\nthing'), 'café / station / nation / thing'],
    ['utf-16le', Buffer.from(text, 'utf16le'), rows],
    ['utf-16be', Buffer.from(text, 'utf16le').swap16(), rows],
    ['utf-16le', Buffer.from('cat\ndog', 'utf16le'), 'cat / dog'],
    ['macintosh', latin1('n\x8ev\x8e\tIt\xd5s packed snow\rvolcano\t\xd2Hot\xd3'), rows],
    ['windows-1252', latin1('gr\xf6\xdfe'), 'größe'],
    ['windows-1250', latin1('\xbf\xf3\xb3w\nkot'), 'żółw / kot'],
    ['windows-1251', latin1('\xe2\xf3\xeb\xea\xe0\xed\n\xeb\xe5\xe4'), 'вулкан / лед'],
    ['windows-1253', latin1('\xe3\xdc\xf4\xe1'), 'γάτα']
  ])('offers the choice for %s, and follows it', async (encoding, bytes, words) => {
    expect(await openFile(bytes)).toMatchObject({ encoding: expect.any(String) });
    expect(shown(await readFile(bytes, { encoding }))).toBe(words);
  });

  it.each(['cat\ndog', text])('offers no choice for %j in UTF-8', async (each) =>
    expect(await openFile(Buffer.from(each))).toMatchObject({ encoding: undefined })
  );
});

describe('refusals', () => {
  it.each<[string, Uint8Array | string]>([
    ['no-words', fixture('empty.txt')],
    ['no-words', ''],
    ['no-words', 'Word,Clue\r\n,\r\n'],
    ['no-words', '[]'],
    ['pdf', '%PDF-1.7\n1 0 obj'],
    ['picture', latin1('\x89PNG\r\n\x1a\n')],
    ['picture', latin1('\xff\xd8\xff\xe0')],
    ['old-office', latin1('\xd0\xcf\x11\xe0\xa1\xb1')],
    ['other-zip', zipOf({ 'Index/Document.iwa': 'cat' })],
    ['damaged-zip', zipOf({ 'word/document.xml': 'cat' })],
    ['damaged-zip', fixture('word-numbered.docx').subarray(0, 3000)],
    ['damaged-zip', fixture('landforms.xlsx').subarray(0, 80)],
    ['rich-text', '{\\rtf1\\ansi cat}'],
    ['markup', '<!DOCTYPE html><p>cat'],
    ['markup', '<?xml version="1.0"?><cat/>'],
    ['not-text', latin1('\x7fELF\x02\x01\x01\0\0\0\0\0')],
    ['backup', '{"app":"hangman","lists":[]}'],
    ['damaged-json', '["cat", "dog"'],
    ['damaged-xml', '<kvtml><entries><entry>'],
    ['too-large', 'é'.repeat(1024 * 1024 + 1)]
  ])('names %s (%#)', async (problem, content) =>
    expect(shown(await readFile(content))).toBe(problem)
  );

  it('refuses a zip that unpacks past the limit', async () => {
    const bytes = zipSync({ 'xl/sharedStrings.xml': new Uint8Array(9 * 1024 * 1024) });
    expect(shown(await readFile(bytes))).toBe('unpacks-too-large');
    new DataView(bytes.buffer).setUint32(22, 100, true);
    expect(shown(await readFile(bytes))).toBe('unpacks-too-large');
  });

  it.each([
    ['word/document.xml', docxOf(paragraph('cat').repeat(50))],
    ['xl/worksheets/sheet1.xml', xlsxOf([xlsxRows(Array(50).fill(['cat']))])]
  ])('reads no part of a list whose %s is longer than it declares', async (path, bytes) => {
    const view = new DataView(bytes.buffer);
    // In the zip's directory, a file's unpacked size stands 22 bytes before its name.
    const at = Buffer.from(bytes).lastIndexOf(path) - 22;
    const whole = view.getUint32(at, true);
    for (let size = whole - 150; size < whole; size++) {
      view.setUint32(at, size, true);
      expect(shown(await readFile(bytes))).toBe('damaged-zip');
    }
  });
});
