import Papa from 'papaparse';
import { checkSize, type CsvParser } from '../source.ts';

/** A file with a stray quote, or a space before one, was typed and is read as a paste is. */
export const parseCsv: CsvParser = (text, delimiter) => {
  if (!/^[\t,;|]$/.test(delimiter) || text.includes(`${delimiter} "`)) return undefined;
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
  checkSize(0, data.flat().length);
  return errors.length ? undefined : data;
};
