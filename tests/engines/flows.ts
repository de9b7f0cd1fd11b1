import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { eventually, type Player } from './player.ts';

/** Each visit is to a new host, so it is a first visit, with nothing stored. */
export type Visit = () => Promise<Player & { stopHost(): Promise<void> }>;

async function playWithHint(player: Player) {
  const answer = await player.freeAnswer();
  const lives = Number(await player.see('hearts', 'left'));
  await player.press('Hint');
  await player.see('announcer', 'textContent', /Clue: .*\w/);
  await player.tap([...'zqxjkvwfbyghmpd'].find((letter) => !answer.includes(letter)));
  await player.see('hearts', 'left', String(lives - 1));
  await player.see('drawing', 'parts', '1');
  await player.win(answer);
}

async function seePlayed(player: Player, count: number) {
  await player.open('stats');
  await player.see('played', 'value', String(count));
}

async function seeNoTrouble(player: Player) {
  assert.doesNotMatch(await player.run(() => document.body.innerText), /not being kept/);
}

async function winDaily(player: Player) {
  const today = new Date().toLocaleDateString('sv');
  const [, answer] = readFileSync('data/en/daily.tsv', 'utf8').match(`\n${today}\t(.+)`);
  await player.open('daily');
  await player.win(answer);
  await player.see('result', 'answer', answer);
}

/** The text of the file that Export hands to the browser, whose save dialog no driver reaches. */
async function exportText(player: Player) {
  await player.run(() => {
    document.addEventListener('click', (event) => event.target.download && event.preventDefault());
    const addressOf = URL.createObjectURL;
    URL.createObjectURL = (file) => addressOf((window.exported = file));
  });
  await player.press('Export');
  return eventually(() => player.run(() => window.exported.text()));
}

/** Wins a round, and goes to the record while the transaction that calls this method is running. */
async function winAndLeaveIn(player: Player, owner: string, method: string) {
  await player.open('play');
  const answer = await player.freeAnswer();
  await player.run(
    (owner, method) => {
      const storeNamed = window[owner].prototype[method];
      addEventListener('pagehide', () => (window[owner].prototype[method] = storeNamed));
      window[owner].prototype[method] = function (name) {
        const store = storeNamed.call(this, name);
        const keepBusy = () => (store.count().onsuccess = keepBusy);
        keepBusy();
        if (name === 'rounds') location.href = 'stats';
        return store;
      };
    },
    owner,
    method
  );
  // One of each letter, so that no key is pressed on the next page.
  await player.type([...new Set(answer.match(/[a-z]/g))].join(''));
}

export const FLOWS: Record<string, (visit: Visit, folder: string) => Promise<void>> = {
  async 'a round with a hint'(visit) {
    const player = await visit();
    await player.open('./');
    await player.press('Start Game');
    await player.press('Confirm');
    await playWithHint(player);
    await seePlayed(player, 1);
  },

  async 'a word page'(visit) {
    const player = await visit();
    await player.open('word/zebra');
    await player.see('sense', 'textContent', /stripes/);
    // Only the page's script can find a word that has no file under this spelling.
    await player.open('word/Volcano');
    await player.see('sense', 'textContent', /mountain/);
  },

  async 'the daily'(visit) {
    const player = await visit();
    await winDaily(player);
    await seePlayed(player, 1);
    await player.see('streak', 'value', '1');
    await player.open('daily');
    await player.see('result', 'status', 'won');
  },

  async 'leaving while a round is being stored'(visit) {
    for (const [owner, method] of [
      ['IDBDatabase', 'createObjectStore'],
      ['IDBTransaction', 'objectStore']
    ]) {
      const player = await visit();
      await winAndLeaveIn(player, owner, method);
      await player.see('played', 'value', '1');
      await seeNoTrouble(player);
      // Back wakes the frozen page, which must neither complain nor count the round again.
      await player.run(() => void setTimeout(() => history.back()));
      await player.see('result', 'status', 'won');
      await seeNoTrouble(player);
      await seePlayed(player, 1);
    }
  },

  async 'export and import'(visit, folder) {
    const first = await visit();
    await first.open('play');
    await first.win(await first.freeAnswer());
    await seePlayed(first, 1);
    const backup = join(folder, 'backup.json');
    writeFileSync(backup, await exportText(first));

    const second = await visit();
    await seePlayed(second, 0);
    await second.chooseFile('Import', backup);
    await second.see('played', 'value', '1');
    await seePlayed(second, 1);
  },

  async 'a list and its link'(visit) {
    const teacher = await visit();
    await teacher.open('lists');
    await teacher.fill('Paste', 'volcano\nreef - Home to fish');
    await teacher.see('list-entry', 'word', 'volcano');
    await teacher.press('Save');
    await teacher.see('saved-list', 'textContent');
    await teacher.press('Create link');
    const link = new URL(await teacher.see('share-link', 'value'));

    const pupil = await visit();
    await pupil.open(link.pathname + link.hash);
    await pupil.see('announcer', 'textContent', /mountain/);
    await pupil.win('volcano');
    await pupil.leaveResult('Next word');
    await pupil.see('puzzle', 'pattern', '____');
    await pupil.win('reef');
    await pupil.leaveResult('See the summary');
    await pupil.see('list-summary', 'textContent', /2 of 2/);
  },

  async offline(visit) {
    const player = await visit();
    await player.open('word/tiger');
    await eventually(async () => {
      const state = await player.run(
        async () => (await navigator.serviceWorker.getRegistration())?.active?.state
      );
      assert.equal(state, 'activated', 'The offline copy never became ready.');
    });
    await player.stopHost();

    // None of these was opened before, so the browser's own cache cannot answer.
    await player.open('play');
    await playWithHint(player);
    await player.open('word/zebra');
    await player.see('sense', 'textContent', /stripes/);
    await winDaily(player);
    await seePlayed(player, 2);
  }
};
