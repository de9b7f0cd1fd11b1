import { Refusal, rowsOf, type Source } from '../source.ts';
import { find, parseXml } from './xml.ts';

const textIn = (parent: Element | undefined, name: string): string =>
  [...(parent?.children ?? [])].find(({ localName }) => localName === name)?.textContent ?? '';

/** KHangMan keeps its hint in a comment, and Parley has a second language. */
function cellsOf(entry: Element): string[] {
  if (entry.localName === 'e')
    return find(entry, ['o', 't']).map((side) => side.firstChild?.nodeValue ?? '');
  const [first, ...others] = find(entry, ['translation']);
  const sides = others.map((each) => textIn(each, 'text'));
  return [textIn(first, 'text'), textIn(first, 'comment') || (sides.shift() ?? ''), ...sides];
}

/** The vocabulary files of KDE's programs, in versions 1 and 2. No other XML or HTML is a list. */
export function sourceOfKvtml(text: string): Source {
  if (!/<kvtml[\s>]/.test(text)) throw new Refusal('markup');
  const root = parseXml(text, 'damaged-xml');
  const rows = rowsOf(find(root, ['entry', 'e']).map(cellsOf), { isLiteral: true });
  const title = textIn(find(root, ['information'])[0], 'title') || root.getAttribute('title') || '';
  return { title, sheets: [{ rows, names: [] }] };
}
