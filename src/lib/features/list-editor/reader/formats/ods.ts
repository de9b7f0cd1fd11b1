import { checkSize } from '../source.ts';
import { find } from './xml.ts';

const LONGEST_GAP = 1000;

function textOf(cell: Element): string {
  const paragraphs = find(cell, ['p', 'annotation']).filter(({ localName }) => localName === 'p');
  for (const gap of paragraphs.flatMap((each) => find(each, ['s', 'tab', 'line-break'])))
    gap.textContent = ' ';
  return paragraphs.map(({ textContent }) => textContent).join(' ');
}

const attributeOf = (element: Element, name: string): string | null =>
  element.getAttributeNS('urn:oasis:names:tc:opendocument:xmlns:table:1.0', name);

export function sheetsOfOds(spreadsheet: Element): { sheet: string; data: string[][] }[] {
  let cellCount = 0;

  /** Like cells and rows are written once, with a count. The empty ones at the end can be millions. */
  function repeat<Item extends string | string[]>(elements: Element[], items: Item[]): Item[] {
    const end = items.map(({ length }) => length > 0).lastIndexOf(true) + 1;
    return items.slice(0, end).flatMap((item, at) => {
      const [what, size] = Array.isArray(item) ? ['rows', item.length] : ['columns', 0];
      const stated = parseInt(attributeOf(elements[at], `number-${what}-repeated`) ?? '') || 1;
      const count = what === 'rows' && !size ? Math.min(stated, LONGEST_GAP) : stated;
      checkSize(0, (cellCount += size ? (count - 1) * size : count));
      return Array<Item>(count).fill(item);
    });
  }

  return find(spreadsheet, ['table']).map((table) => {
    const rows = find(table, ['table-row']);
    const cells = rows.map((row) => find(row, ['table-cell', 'covered-table-cell']));
    const texts = cells.map((each) => repeat(each, each.map(textOf)));
    return { sheet: attributeOf(table, 'name') ?? '', data: repeat(rows, texts) };
  });
}
