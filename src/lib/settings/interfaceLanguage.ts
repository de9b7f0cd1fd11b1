import { translateInto } from '#lib/languages/translation.ts';

/** `app.html` has chosen the language, from the setting or the browser, and asked for its messages. */
export async function startInterfaceLanguage(): Promise<void> {
  const code = window.hangmanEarly?.interfaceLanguage;
  const page = document.documentElement;
  // Setting the same language again would have the whole page restyled before it can be played.
  if (!code || code === page.lang) return;
  if (await translateInto(code, Boolean(document.querySelector('meta[name=round]'))))
    page.lang = code;
}

/** Offline and never fetched, it has given way to English. */
export function isInterfaceLanguageMissing(): boolean {
  const code = window.hangmanEarly?.interfaceLanguage;
  return Boolean(code) && code !== document.documentElement.lang;
}
