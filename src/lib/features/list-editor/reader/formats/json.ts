import { LIMITS } from '#lib/rules/limits.ts';
import { roleOf, type Role } from '../headers.ts';
import { checkSize, isFilled, Refusal, rowOf, sampleOf, shareOf, wordCount } from '../source.ts';
import type { Aside, Source } from '../source.ts';

type Field = [key: string, value: unknown];
type Item = { path: string[]; fields: Field[]; aside?: Aside };

const DEEPEST = 12;
const LABEL = /^(name|title|category|topic|theme|level|group|label)$/i;

export const isJson = (text: string): boolean => /^(\{\s*["}]|\[\s*(["[{]|\]$))/.test(text);

const isPlain = (value: unknown): boolean => typeof value !== 'object' || value === null;
const isWord = (value: unknown): boolean => typeof value === 'string' && wordCount(value) <= 2;
const isSentence = (value: unknown): boolean => typeof value === 'string' && wordCount(value) > 3;
const fieldsOf = (value: unknown): Field[] => (isPlain(value) ? [] : Object.entries(value ?? {}));
const has = (role: Role, fields: Field[]): boolean => fields.some(([key]) => roleOf(key) === role);
const isListKey = (key: string): boolean => (roleOf(key) ?? 'word') === 'word';
const labelIn = (fields: Field[]): string | undefined =>
  fields.find(([key, value]) => LABEL.test(key) && isPlain(value))?.[1]?.toString();

function textOf(value: unknown, depth = 0): string {
  const parts = depth > DEEPEST ? [] : fieldsOf(value).map(([, each]) => textOf(each, depth + 1));
  return isPlain(value) ? String(value ?? '') : parts.filter(Boolean).join('; ');
}

function itemsOfArray(items: unknown[], path: string[]): Item[] {
  checkSize(items.length);
  // Long arrays of words are levels. Others are the rows of a table.
  const lists = items.filter((item) => Array.isArray(item));
  const widest = shareOf(lists.flat(), isWord) > 0.9 ? 4 : LIMITS.listColumns;
  const areRows = lists.every(({ length }) => length <= widest);
  // In [{ "cat": … }, { "dog": … }] the keys are the words.
  const [first, second] = items.slice(0, 2).map(fieldsOf);
  const areWords = first?.length === 1 && second?.length === 1 && first[0][0] !== second[0][0];
  return items.flatMap((item, at) => {
    if (!Array.isArray(item)) return itemsOf(item, path, !areWords);
    if (areRows && item.every(isPlain)) return { path, fields: fieldsOf(item) };
    return itemsOf(item, [...path, String(at + 1)]);
  });
}

/** The entries in a value, however it is nested. The keys on the way to one are its path. */
function itemsOf(value: unknown, path: string[], isListed = false): Item[] {
  if (isPlain(value) || path.length > DEEPEST) return [{ path, fields: [['0', value]] }];
  if (Array.isArray(value)) return itemsOfArray(value, path);
  const fields = fieldsOf(value);
  const plain = fields.filter(([, held]) => isPlain(held));
  const nested = sampleOf(fields.filter(([, held]) => !isPlain(held)));
  const holdsList = nested.some(([key]) => key === 'questions' || isListKey(key));
  const isInner = isListed || (path.length > 0 && fields.length < 12);
  if ((isInner && has('word', plain)) || (isListed && !holdsList)) return [{ path, fields }];

  // In a dictionary, the key is the word. It has a few senses, where a category has many phrases.
  const senses = nested.flatMap(([key, held]) => (roleOf(key) ? [] : held));
  const hasSenses = shareOf(senses, isSentence) > 0.5 && senses.length < 4 * nested.length;
  if (!nested.length || hasSenses) return fields.map((pair) => ({ path, fields: fieldsOf(pair) }));
  const label = isInner && labelIn(plain);
  return fields.flatMap(([key, held]): Item | Item[] => {
    if (isPlain(held)) return { path, fields: [['0', `${key}: ${held}`]], aside: 'comment' };
    const inner = Array.isArray(held) ? [] : fieldsOf(held);
    const isSense = inner.length < 12 && has('clue', inner) && !has('word', inner);
    if (isSense) return { path, fields: [['word', key], ...inner] };
    return itemsOf(held, [...path, label || (roleOf(key) === 'word' ? '' : key)]);
  });
}

function parse(text: string): object {
  checkSize(0, text.split(/[[{]|"\s?:/, LIMITS.listCells + 1).length);
  const hasObjectALine = /^\{.*\} *\n\s*\{/.test(text);
  try {
    return JSON.parse(hasObjectALine ? `[${text.replace(/\} *\n(?=\s*\{)/g, '},')}]` : text);
  } catch {
    throw new Refusal('damaged-json');
  }
}

/** Every list in the document goes into one table, with a column for each key. */
export function sourceOfJson(text: string): Source {
  const root = parse(text);
  if ('app' in root && root.app === 'hangman') throw new Refusal('backup');
  const names = ['', ''];
  let cellCount = 0;
  const rows = itemsOf(root, []).flatMap(({ path, fields, aside }, index) => {
    const cells = names.map(() => '');
    for (const [key, value] of fields) {
      // Words and clues have the first two columns, whatever their keys.
      let at = Math.max(['0', '1'].indexOf(key), ['word', 'clue'].indexOf(roleOf(key) ?? ''));
      if (at < 0 || cells[at]) at = names.includes(key, 2) ? names.indexOf(key, 2) : names.length;
      if (at >= LIMITS.listColumns) throw new Refusal('too-many-columns');
      if (at > 1 || roleOf(key)) names[at] ||= key;
      cells[at] = textOf(value);
    }
    checkSize(index, (cellCount += cells.length));
    const group = path.filter(Boolean).join(' › ').slice(-100) || undefined;
    return cells.some(isFilled) ? rowOf(index + 1, cells, { group, aside, isLiteral: true }) : [];
  });
  // Arrays of arrays may have a header of their own.
  const isTable = Array.isArray(root) && root.every(Array.isArray) && !rows[0]?.group;
  const title = Object.values(root).every(isPlain) ? undefined : labelIn(fieldsOf(root));
  return { title, sheets: [isTable ? { rows } : { rows, names }] };
}
