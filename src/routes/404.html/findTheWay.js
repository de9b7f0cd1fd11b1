// Plain JavaScript, because it goes into the page as it stands.
const { pathname, search, hash } = location;
const [, wordRoot, typed] = /^(.*\/)word\/([^/]+?)(?:\.html)?\/*$/.exec(pathname) ?? [];

/**
 * @param {string} selector
 * @returns {HTMLElement}
 */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/**
 * @param {string} path
 * @returns {Promise<boolean>}
 */
const exists = (path) =>
  fetch(origin + path, { method: 'HEAD' }).then(
    ({ ok }) => ok,
    () => false
  );

/** @returns {string} */
function askedWord() {
  try {
    return decodeURIComponent(typed).trim().toLowerCase();
  } catch {
    return typed;
  }
}

/** @returns {Promise<void>} */
async function findTheWay() {
  // A slash at the end, or a capital letter in a word.
  const tidied = typed
    ? `${wordRoot}word/${encodeURIComponent(askedWord())}`
    : pathname.replace(/\/+$/, '');
  if (tidied && tidied !== pathname && (await exists(`${tidied}.html`))) {
    return location.replace(origin + tidied + search + hash);
  }
  if (typed) {
    find('h1').textContent = `“${askedWord()}” is not in our dictionary`;
    find('#cause').textContent =
      'The game keeps to base words, in American spelling, that suit a classroom.';
    find('#elsewhere a').setAttribute(
      'href',
      `https://en.wiktionary.org/wiki/${encodeURIComponent(askedWord())}`
    );
    find('#elsewhere').hidden = false;
  }
  // The game's folder is the nearest one above this address that holds its word lists.
  const folders = (wordRoot ?? pathname).split('/');
  while (folders.pop() !== undefined && folders.length) {
    const root = folders.join('/');
    if (await exists(`${root}/words/1.json`))
      return find('#home').setAttribute('href', `${origin}${root}/`);
  }
}

try {
  const { theme } = JSON.parse(localStorage['hangman:settings']).data;
  if (theme !== 'system') document.documentElement.style.colorScheme = theme;
} catch {
  // The system's theme stands.
}
findTheWay();
