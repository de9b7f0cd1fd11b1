import { checkSize } from '../source.ts';
import { find } from './xml.ts';

const TABLE = 'urn:oasis:names:tc:opendocument:xmlns:table:1.0';

function textOf(cell: Element): string {
  for (const gap of find(cell, ['s', 'tab', 'line-break', 'annotation'])) gap.textContent = ' ';
  return Array.from(find(cell, ['p']), ({ textContent }) => textContent).join(' ');
}

export function sheetsOfOds(spreadsheet: Element): { sheet: string; data: string[][] }[] {
  let cellCount = 0;

  /** Like cells and rows are written once, with a count. The empty ones at the end can be millions. */
  function repeat<Item extends string | string[]>(elements: Element[], items: Item[]): Item[] {
    const end = items.map(({ length }) => length > 0).lastIndexOf(true) + 1;
    return items.slice(0, end).flatMap((item, at) => {
      const name = Array.isArray(item) ? 'number-rows-repeated' : 'number-columns-repeated';
      const count = parseInt(elements[at].getAttributeNS(TABLE, name) ?? '') || 1;
      checkSize(0, (cellCount += Array.isArray(item) ? (count - 1) * (item.length || 1) : count));
      return Array<Item>(count).fill(item);
    });
  }

  return find(spreadsheet, ['table']).map((table) => {
    const rows = find(table, ['table-row']);
    const cells = rows.map((row) => find(row, ['table-cell', 'covered-table-cell']));
    const texts = cells.map((each) => repeat(each, each.map(textOf)));
    return { sheet: table.getAttributeNS(TABLE, 'name') ?? '', data: repeat(rows, texts) };
  });
}
