import { tidy } from '#lib/lists/ownWords.ts';
import { rowOf, rowsOf, type TableRow } from '../source.ts';
import { find } from './xml.ts';

const SIGNS: Record<string, string> = { tab: '\t', br: '\n', cr: '\n', noBreakHyphen: '-' };
/** Properties hold tab stops, and a fallback repeats a text box. Neither has text to read. */
const PARTS = ['p', 't', ...Object.keys(SIGNS), 'pPr', 'Fallback', 'moveFrom'];
/** A style's id is in the language of the Word that made it, without its accents. */
const HEADING = /^(title|subtitle|heading|titre|titel|berschrift|ttulo|kop)/i;

const textOf = (parent: Element): string => find(parent, PARTS).map(textOfPart).join('');

function textOfPart(part: Element): string {
  if (part.localName === 't') return part.textContent.replace(/[^\S\t]/g, ' ');
  return part.localName === 'p' ? `${textOf(part)}\n` : (SIGNS[part.localName] ?? '');
}

/** Word keeps numbers and bullets out of the text, so they are put back as Markdown has them. */
function lineOf(paragraph: Element): string {
  const text = textOf(paragraph).trim();
  const [properties] = find(paragraph, ['pPr']);
  const style = find(properties, ['pStyle']).at(0)?.getAttribute('w:val') ?? '';
  const isItem = find(properties, ['numPr']).length > 0 || /^List(Number|Bullet)/.test(style);
  const mark = HEADING.test(style) ? '#' : isItem && '-';
  return text && mark ? `${mark} ${text.replaceAll('\n', ' ')}` : text;
}

/** A table's rows, and paragraphs as rows of one cell. A table of one row only lays out the page. */
function blocksOf(parent: Element): string[][] {
  return find(parent, ['p', 'tbl']).flatMap((block) => {
    if (block.localName === 'p') return Array.from(lineOf(block).split('\n'), (line) => [line]);
    const rows = find(block, ['tr']).map((row) => find(row, ['tc']));
    const isLayout = rows.length === 1 && find(block, ['p']).length > rows[0].length;
    return isLayout ? blocksOf(block) : rows.map((row) => row.map((cell) => tidy(textOf(cell))));
  });
}

/** The list is in the tables or in the text, whichever has more of it. */
export function rowsOfDocx(document: Element): TableRow[] {
  const rows = rowsOf(blocksOf(document));
  const lines = rows.filter(({ cells }) => cells.length === 1);
  const items = lines.filter(({ text }) => /^- |\t| [-–—] /.test(text));
  const isTable = rows.length - lines.length > Math.max(items.length, lines.length / 4);
  if (!isTable) return rows.map(({ line, cells }) => rowOf(line, [cells.join('\t')]));
  return rows.map((row) => (row.cells.length > 1 ? row : { ...row, aside: 'prose' }));
}
