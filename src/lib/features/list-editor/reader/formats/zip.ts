import { strFromU8, Unzip, UnzipInflate } from 'fflate';
import { LIMITS } from '#lib/rules/limits.ts';
import { Refusal } from '../source.ts';

/** A zip can lie about its sizes and grow a thousandfold, so it goes in by pieces and is counted. */
const PIECE_BYTES = 4096;

/** The text of a zip's XML files, by path. */
export function xmlPartsOf(bytes: Uint8Array): Map<string, string> {
  const parts = new Map<string, string>();
  let [size, unfinished] = [0, 0];
  const unzip = new Unzip((file) => {
    if (!/\.(xml|rels)$/.test(file.name)) return;
    const decoder = new TextDecoder();
    unfinished++;
    file.ondata = (error, piece, isLast) => {
      if (error) throw error;
      if ((size += piece.length) > LIMITS.listUnpackedBytes) throw new Refusal('unpacks-too-large');
      parts.set(file.name, (parts.get(file.name) ?? '') + decoder.decode(piece, { stream: true }));
      if (isLast) unfinished--;
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += PIECE_BYTES)
    unzip.push(bytes.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= bytes.length);
  // The record that closes a zip is missing from one that was cut short.
  const hasEnd = strFromU8(bytes.subarray(-0x10020), true).includes('PK\x05\x06');
  if (unfinished || !hasEnd) throw new Refusal('damaged-zip');
  return parts;
}
