/** What a language's messages need to put numbers, lists and dates into words. */
export interface Wording {
  number(value: number, options?: Intl.NumberFormatOptions): string;
  /** `1 life`, `2 lives`. */
  count(value: number, one: string, other?: string): string;
  list(items: readonly (string | number)[]): string;
  /** Never rounds a share to 0% or 100% unless it is exactly that. */
  percent(share: number): string;
  size(bytes: number): string;
  languageName(code: string): string;
  /** `day` is `YYYY-MM-DD`. */
  date(day: string, options?: Intl.DateTimeFormatOptions): string;
}

const KB = 1024;

export function wordingFor(locale: string, listLocale = locale): Wording {
  // Each takes a phone some milliseconds to make, so none is made before it is needed.
  let plurals: Intl.PluralRules | undefined;
  let lists: Intl.ListFormat | undefined;
  const number: Wording['number'] = (value, options) => value.toLocaleString(locale, options);
  return {
    number,
    count(value, one, other = `${one}s`) {
      plurals ??= new Intl.PluralRules(locale);
      return `${number(value)} ${plurals.select(value) === 'one' ? one : other}`;
    },
    list: (items) => (lists ??= new Intl.ListFormat(listLocale)).format(items.map(String)),
    percent(share) {
      const shown = (value: number): string => number(value, { style: 'percent' });
      if (share > 0 && share < 0.005) return `<${shown(0.01)}`;
      return share >= 0.995 && share < 1 ? `>${shown(0.99)}` : shown(share);
    },
    size: (bytes) =>
      bytes >= KB * KB ? `${number(bytes / KB / KB)} MB` : `${number(bytes / KB)} KB`,
    languageName: (code) => new Intl.DisplayNames(locale, { type: 'language' }).of(code) ?? code,
    date: (day, options = { dateStyle: 'long' }) =>
      new Date(day).toLocaleDateString(locale, { ...options, timeZone: 'UTC' })
  };
}

export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** An id from a later release has no name in `names`, and shows as it is. */
export function named<Id extends string | number>(
  names: Record<Id, string>
): (id: string | number) => string {
  return (id) => names[id as Id] ?? capitalize(String(id));
}
