import { filledOf, isLone, sampleOf, shareOf, type TableRow } from './source.ts';

/** What a column's name says that it holds. A flash card's `side` could be either. */
export type Role = 'word' | 'clue' | 'side' | 'example' | 'other';

// prettier-ignore
const NAMES: [Role, RegExp][] = [
  ['word', /^((spelling|vocab|vocabulary|key|target|new|english) ?)?(word|term)s?( or phrase| phrase| list)?$|^((vocab|vocabulary|spellings?)( list)?|phrases?|headword|answers?|mots?|terme|wort|wörter|begriff|vokabel|palabras?|término|parola|woord|palavras?|ord|sana|słowo|słówko|kelime|sözcük|слово|слова|λέξη|λέξεις|מילה|מילים)$/],
  ['clue', /^((short|simple|word|english|my|your|own|dictionary|\p{L}+ friendly) )*(clue|hint|definition|meaning|description|explanation|translation)s?( \p{L}+){0,2}$|^(what (it|this) means|what does it mean|means|questions?|prompt|def|gloss|définition|indice|traduction|sens|definición|pista|significado|traducción|bedeutung|hinweis|erklärung|übersetzung|definizione|indizio|traduzione|definição|dica|tradução|betekenis|vertaling|ledtråd|betydelse|betydning|vihje|merkitys|podpowiedź|znaczenie|tłumaczenie|ipucu|anlamı?|подсказка|значение|перевод|підказка|значення|переклад|σημασία|ορισμός|μετάφραση|רמז|הגדרה|פירוש|תרגום)$/u],
  ['side', /^(front|back|bengali|mandarin|cantonese|farsi|tagalog)$/],
  ['example', /^((my|your|own|model|used?) )*(examples?|sample|usage|sentences?|in a sentence|it in|context|comments?|notes?|exemple|ejemplo|beispiel(satz)?)( \p{L}+){0,2}$/u],
  ['other', /^(|no|nr|n|num|number|id|index|rank|week|unit|level|year|grade|date|category|topic|tags?|type|difficulty|part of speech|word (class|type)|pos|gender|ipa|pronunciation|phonetics?|image|audio|deck|guid|notetype|list name|list language|lives|drawing|order|clock|letters|kind of clue|after each round)$/]
];

// prettier-ignore
const LANGUAGES = 'af ar bg ca cs cy da de el en eo es et eu fa fi fr ga gd he hi hr hu id is it ja ko la lt lv mi ms nl no pl pt ro ru sk sl sq sr sv sw th tr uk ur vi zh'.split(' ');
const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];
const EVERY_CODE = LETTERS.flatMap((first) => LETTERS.map((second) => first + second));
let languageCodes: Map<string | undefined, string> | undefined;

/** By its name in a language of the interface. A common one also by its own name or its code. */
export function codeOf(name: string): string | undefined {
  const namesIn = (locale: string, codes = LANGUAGES): [string | undefined, string][] => {
    const names = new Intl.DisplayNames(locale, { type: 'language', fallback: 'none' });
    return codes.map((code) => [names.of(code)?.toLowerCase(), code]);
  };
  languageCodes ??= new Map([
    ...namesIn('en', EVERY_CODE),
    ...['en', 'es', 'fr', 'de'].flatMap((locale) => namesIn(locale)),
    ...LANGUAGES.flatMap((code) => namesIn(code, [code]))
  ]);
  return LANGUAGES.includes(name) ? name : languageCodes.get(name);
}

export function roleOf(cell: string): Role | undefined {
  if (!cell.trim() || cell.length > 60 || /^\P{L}*\d\P{L}*$/u.test(cell)) return undefined;
  const spaced = cell.normalize('NFC').replace(/(\p{Ll})(\p{Lu}\p{Ll})/gu, '$1 $2');
  const letters = spaced.replace(/(\(.*\)|\P{L})+/gu, ' ').trim();
  const name = letters.replace('İ', 'i').toLowerCase();
  return NAMES.find(([, names]) => names.test(name))?.[0] ?? (codeOf(name) ? 'side' : undefined);
}

const LABEL = /^\s*(?!An? |The )[^\p{Ll}\s]\S*( \S+){0,2}\s*$/u;
const isLower = (row?: TableRow): boolean => /^\s*\p{Ll}/u.test(row?.text ?? '');

function namesColumns(row: TableRow): boolean {
  const cells = sampleOf(filledOf(row));
  const roles = cells.flatMap((cell) => roleOf(cell) ?? []);
  const isCertain = roles.includes('word') || (roles.includes('clue') && cells.length > 1);
  // A lower-case “word” or “term” could well be on a spelling list.
  const areLabels = cells.every((cell) => LABEL.test(cell));
  if (roles.length > 1) return isCertain || areLabels || roles.length === cells.length;
  return isCertain && areLabels;
}

/** The row that would name the columns, under any titles, and whether it seems to. */
export function findHeader(rows: TableRow[]): { row?: TableRow; isLikely: boolean } {
  const isTable = shareOf(sampleOf(rows), ({ cells }) => cells.length > 1) >= 0.5;
  const top = isTable ? rows.slice(0, 12).filter((row) => !isLone(row)) : rows.slice(0, 2);
  // A title can have several cells too, but it does not start in lower case.
  const row = top.find((each) => namesColumns(each) || isLower(each));
  if (!row || !namesColumns(row)) return { row: top[0] ?? rows[0], isLikely: false };
  // Further down a list in capitals, “Term” is more likely an entry.
  const roles = sampleOf(row.cells).map(roleOf);
  const namesBoth = roles.includes('word') && roles.includes('clue');
  return { row, isLikely: row === top[0] || namesBoth || isLower(rows[rows.indexOf(row) + 1]) };
}
