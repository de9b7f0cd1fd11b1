import type { App } from './app.svelte.ts';

const KEY = 'hangman:snowman';

/** A snowman link holds across reloads of its tab, so that a pupil never meets the gallows. */
export function setLinkedSnowman(app: App, isOn: boolean): void {
  app.linkedDrawing = isOn ? 'snowman' : undefined;
  try {
    if (isOn) sessionStorage.setItem(KEY, '1');
    else sessionStorage.removeItem(KEY);
  } catch {
    // It still holds until the page is reloaded.
  }
}

export function restoreLinkedSnowman(app: App): void {
  if (new URLSearchParams(location.search).get('drawing') === 'snowman')
    setLinkedSnowman(app, true);
  try {
    if (sessionStorage.getItem(KEY)) app.linkedDrawing = 'snowman';
  } catch {
    // Blocked storage holds nothing to restore.
  }
}
