import { LIMITS } from '#lib/rules/limits.ts';
import { checkSize, Refusal, rowOf, type CsvParser, type Source } from '../source.ts';
import { isAnki, sourceOfAnki } from './anki.ts';
import { isJson, sourceOfJson } from './json.ts';
import { sourceOfKvtml } from './kvtml.ts';

const LINE_END = /\r{0,2}\n|[\r\v\f\u0085\u2028\u2029]/g;
/** Byte order marks, and the direction marks that would hide a Hebrew line's number. */
const UNSEEN = /[\ufeff\u200e\u200f\u202a-\u202e\uffff]/g;
/** They come along with JSON that was copied from a chat. */
const FENCES_AND_COMMENTS = /^(```| {0,3}\/\/).*/gm;

/** Goes by what the text holds, because a file's name is often wrong and a paste has none. */
export function sourceOfText(input: string, parseCsv?: CsvParser): Source {
  const text = input.replace(UNSEEN, '').replace(LINE_END, '\n');
  if (text.includes('\0')) throw new Refusal('not-text');
  if (/^\s*<(\?xml|!doctype|html|kvtml)/i.test(text)) return sourceOfKvtml(text);
  if (text.startsWith('{\\rtf')) throw new Refusal('rich-text');
  // Clues and HTML hold these marks too, so only three times the limit proves that it is passed.
  checkSize(0, text.split(/[\t,;|•]/, 3 * LIMITS.listCells + 1).length / 3);
  const code = text.replace(FENCES_AND_COMMENTS, '').trim();
  if (isJson(code)) return sourceOfJson(code);

  const lines = text.replace(/[^\S\t\n]+/g, (gap) => (gap.length > 1 ? '  ' : ' ')).split('\n');
  // A line of only commas or semicolons is a spreadsheet's empty row.
  const filled = lines.flatMap((line, at) => (line && /[^\s,;]/.test(line) ? at : []));
  checkSize(filled.length);
  const rows = filled.map((at) => rowOf(at + 1, [lines[at]]));
  return isAnki(rows) ? sourceOfAnki(rows, parseCsv) : { sheets: [{ rows }], parseCsv };
}

export function sourceOfPaste(text: string): Source {
  if (new Blob([text]).size > LIMITS.listFileBytes) throw new Refusal('too-large');
  return sourceOfText(text.replaceAll('\0', ''));
}
