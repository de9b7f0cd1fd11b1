export interface SourceFile {
  name: string;
  text: string;
}

export interface Line {
  /** The file and line number, as an editor can open them. */
  place: string;
  cells: string[];
}

/** The tab-separated lines of a file, less blank lines and `#` comments. */
export function linesOf({ name, text }: SourceFile): Line[] {
  return text
    .replace(/^\ufeff/, '')
    .split(/\r\n?|\n/)
    .map((line, index) => ({
      place: `${name}:${index + 1}`,
      cells: line
        .trimEnd()
        .split('\t')
        .map((cell) => cell.trim())
    }))
    .filter(({ cells }) => cells.join('') !== '' && !cells[0].startsWith('#'));
}

export class BadLine extends Error {}

export function check(condition: unknown, problem: string): asserts condition {
  if (!condition) throw new BadLine(problem);
}

/** Reads every line, so that one run names all the bad ones. */
export function readLines<Value>(
  file: SourceFile,
  problems: string[],
  read: (line: Line, index: number) => Value
): Value[] {
  return linesOf(file).flatMap((line, index) => {
    try {
      return [read(line, index)];
    } catch (error) {
      if (!(error instanceof BadLine)) throw error;
      problems.push(`${line.place}: ${error.message}`);
      return [];
    }
  });
}

/** Gives a function that refuses a word it has met before. */
export function onlyOnce(): (word: string, place: string) => void {
  const places = new Map<string, string>();
  return (word, place) => {
    check(!places.has(word), `"${word}" is already at ${places.get(word)}`);
    places.set(word, place);
  };
}
