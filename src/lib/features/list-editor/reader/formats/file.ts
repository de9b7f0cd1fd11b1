import { detect } from 'chardet';
import Papa from 'papaparse';
import { LIMITS } from '#lib/rules/limits.ts';
import { checkSize, Refusal, type ReadProblem, type Source } from '../source.ts';
import { sheetsOfZip } from './office.ts';
import { sourceOfText } from './text.ts';

/** It has the guessed `encoding` where the text is not Unicode, and the teacher may know better. */
export type OpenedFile = { encoding?: string; open: (encoding?: string) => Source };

const SIGNATURES: [RegExp, ReadProblem][] = [
  [/^%PDF-/, 'pdf'],
  [/^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|.{4}ftyp(hei|avif))/s, 'picture'],
  [/^\xd0\xcf.\xe0/, 'old-office']
];

/** A file with a stray quote, or a space before one, was typed and is read as a paste is. */
function parseCsv(text: string, delimiter: string): string[][] | undefined {
  if (!/^[\t,;|]$/.test(delimiter) || text.includes(`${delimiter} "`)) return undefined;
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
  checkSize(0, data.flat().length);
  return errors.length ? undefined : data;
}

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
