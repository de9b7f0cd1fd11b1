import { JSDOM } from 'jsdom';
import { openFile } from '#lib/features/list-editor/reader/formats/file.ts';
import { sourceOfPaste } from '#lib/features/list-editor/reader/formats/text.ts';
import type { Choices, Reading } from '#lib/features/list-editor/reader/read.ts';
import { readList, type ListReading } from '#lib/features/list-editor/readList.ts';

globalThis.DOMParser = new JSDOM().window.DOMParser;

export const readText = (text: string, choices?: Choices) =>
  readList(() => sourceOfPaste(text), choices);

export async function readFile(
  content: Uint8Array | string,
  choices?: Choices
): Promise<ListReading> {
  const file = await openFile(Buffer.from(content));
  if (typeof file === 'string') return { name: '', rows: [], leftOut: [], problem: file };
  return readList(() => file.open(choices?.encoding), choices);
}

/** Rows as “word > clue”, parted by slashes, or else the problem. */
export const shown = ({ rows, problem }: Reading) =>
  problem ?? rows.map(({ word, clue }) => (clue ? `${word} > ${clue}` : word)).join(' / ');
