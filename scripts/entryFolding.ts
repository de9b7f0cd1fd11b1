import type { Rolldown } from 'vite';

/** The error page's entry exports `component` from the same chunk as the layout's does. */
const LEFT_APART = 'nodes/1';

/** A file is known by its folder and name, whichever file refers to it. */
const tailOf = (fileName: string): string => fileName.split('/').slice(-2).join('/');

/**
 * Where a chunk holds the code of one of SvelteKit's entries, the entry is left as a file of one
 * line, `export { a as start } from '../chunks/…'`, which still costs a request. This moves that
 * line into the chunk, where it means the same, and points the entry's users there.
 */
export function foldEntriesInto(chunk: Rolldown.OutputChunk, bundle: Rolldown.OutputBundle): void {
  for (const entry of Object.values(bundle)) {
    if (entry.type !== 'chunk' || !entry.isEntry || entry.name === LEFT_APART) continue;
    const [, source] = /^export\{[^}]+\}from"\.\.\/([^"]+)";$/.exec(entry.code.trim()) ?? [];
    if (source !== tailOf(chunk.fileName)) continue;
    chunk.code += entry.code;
    Reflect.deleteProperty(bundle, entry.fileName);
    const repoint = (text: string): string => text.replaceAll(tailOf(entry.fileName), source);
    for (const file of Object.values(bundle)) {
      if (file.type === 'chunk') file.code = repoint(file.code);
      else if (file.fileName === '.vite/manifest.json') file.source = repoint(String(file.source));
    }
  }
}
