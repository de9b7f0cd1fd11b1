import { cutAt } from '../cutting.ts';
import { isLone, sampleOf, shareOf } from '../source.ts';
import type { CsvParser, Source, TableRow } from '../source.ts';

const DIRECTIVE = /^\s*#(separator|html|columns|tags|deck|notetype|if matches|\w+ column):/i;
const SEPARATORS = { tab: '\t', comma: ',', semicolon: ';', space: ' ', pipe: '|', colon: ':' };
const LABELS = ['guid', 'notetype', 'deck', 'tags'];
/** Exports from before Anki 2.1.54 have no directives, but a card's back gives them away. */
const CARD = /<hr id="*answer"* ?\/?>|^([^\t]{1,200})\t"\1$/;
const CLOZE = /\{\{c\d+::([^{}]{0,500}?)(?:::[^{}]{0,500})?\}\}/g;
const MEDIA = /\[sound:[^[\]]*\]|\[\[type:[^[\]]*\]\]/g;

export const isAnki = (lines: TableRow[]): boolean =>
  sampleOf(lines).some(({ text }, at) => (at < 5 && DIRECTIVE.test(text)) || CARD.test(text));

/** The tags go first, so that the browser parses nothing but entities, and all in one call. */
function plainTextsOf(fields: string[]): string[] {
  const bare = fields.map((field) =>
    field
      .replace(/^[^]*<hr id="*answer[^<>]*>|<(style|script)\b[^<]*<\/\1>/gi, '')
      .replace(/<\/?(br|div|p|li|tr|td|hr)\b[^<>]*>/gi, '\n')
      .replace(/<[a-z/!][^<>]*>/gi, '')
  );
  const html = `<body>${bare.join('\uffff').replaceAll('<', '&lt;')}`;
  return new DOMParser().parseFromString(html, 'text/html').body.textContent.split('\uffff');
}

/** A cloze note hides its word in a sentence, which makes the clue. Its back moves to the end. */
function withClozeSolved(cells: string[], front: number, back: number): string[] {
  const [cloze] = (cells[front] ?? '').matchAll(CLOZE);
  if (!cloze) return cells;
  const clue = cells[front].replace(CLOZE, (_, hidden) => (hidden === cloze[1] ? '___' : hidden));
  return Object.assign([...cells, '', cells[back] ?? ''], { [front]: cloze[1], [back]: clue });
}

export function sourceOfAnki(lines: TableRow[], parseCsv?: CsvParser): Source {
  const notes = lines.filter(({ text }) => !DIRECTIVE.test(text));
  const head = lines.filter(({ text }) => DIRECTIVE.test(text));
  const directives = Array.from(sampleOf(head), ({ text }) => text.slice(0, 1000)).join('\n');
  // A spreadsheet that saves an export again pads its directives, and may change its columns.
  const setting = (name: string): string =>
    RegExp(`#${name}: *(.+?)[\t,; ]*$`, 'im').exec(directives)?.[1] ?? '';
  const named = setting('separator').toLowerCase();
  const declared = new Map(Object.entries(SEPARATORS)).get(named) ?? (named || '\t');
  const texts = sampleOf(notes).map(({ text }) => text.replace(/&#?\w+;/g, ''));
  const isUsed = (each: string): boolean =>
    texts.some((text) => text.includes(each === declared ? each : `${each}"`)) ||
    shareOf(texts, (text) => text.includes(each)) > 0.7;
  const separator = [declared, '\t', ';', ','].find(isUsed) ?? '\t';
  const names = setting('columns').split(separator);
  const cut = cutAt(notes, separator, parseCsv);
  const placeOf = (label: string): number => parseInt(setting(`${label} column`).slice(0, 2)) - 1;
  const ids = cut.flatMap(({ cells }) => cells[placeOf('guid')] || []);
  if (2 * new Set(ids).size >= ids.length) for (const each of LABELS) names[placeOf(each)] = each;
  const [front, back] = [0, 1, 2, 3, 4, 5].filter((at) => !LABELS.includes(names[at]));

  const fields = cut.flatMap(({ cells }) => cells.map((cell) => cell.replace(MEDIA, '')));
  const plain = (/^false/i.test(setting('html')) ? fields : plainTextsOf(fields)).values();
  const cards = cut.map((row) => {
    const cells = row.cells.map(() => plain.next().value?.trim() ?? '');
    const group = cells[names.indexOf('deck')]?.split('::').pop() || undefined;
    return { ...row, cells: withClozeSolved(cells, front, back), group, isLiteral: !isLone(row) };
  });
  const restOf = ({ cells }: TableRow): string =>
    cells[back]?.startsWith(cells[front]) ? cells[back].slice(cells[front].length) : '';
  // One space after the front could be a sentence that starts with it, unless most backs have one.
  const pairs = cards.filter(({ isLiteral }) => isLiteral);
  const gap = shareOf(pairs, (card) => /^\s/.test(restOf(card))) > 0.8 ? /^\s/ : /^(\n|\s\s)/;
  for (const card of pairs) if (gap.test(restOf(card))) card.cells[back] = restOf(card);

  const title = setting('deck').split('::').pop() || pairs.find(({ group }) => group)?.group;
  const comments = head.map((row): TableRow => ({ ...row, aside: 'comment' }));
  return { title, sheets: [{ rows: [...comments, ...cards], names }] };
}
