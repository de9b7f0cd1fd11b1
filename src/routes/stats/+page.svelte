<script lang="ts">
  import { onMount } from 'svelte';
  import { readLog } from '#lib/client/log.ts';
  import { streakOf } from '#lib/game/daily.ts';
  import type { FinishedPlay } from '#lib/game/play.ts';
  import { statsOf } from '#lib/game/stats.ts';
  import { wordBookOf } from '#lib/game/wordBook.ts';
  import BackupPanel from '#lib/screens/BackupPanel.svelte';
  import TextPage from '#lib/screens/TextPage.svelte';
  import WordBook from '#lib/screens/WordBook.svelte';
  import { getApp } from '#lib/state/app.svelte.ts';
  import { Today } from '#lib/state/today.svelte.ts';
  import Meta from '#lib/ui/Meta.svelte';
  import Record from '#lib/ui/Record.svelte';

  const { shelves } = getApp();
  const today = new Today();
  let log: FinishedPlay[] | undefined = $state.raw();

  async function refresh(): Promise<void> {
    log = await readLog(shelves);
  }

  onMount(() => {
    void refresh();
    return today.watch();
  });
</script>

<svelte:document onvisibilitychange={() => document.hidden || refresh()} />
<Meta
  title="Your record · Hangman"
  description="Your rounds, your streak and the words that you have met."
/>

<TextPage>
  <div class="stack">
    <h1>Your record</h1>
    {#if log}
      <Record stats={statsOf(log)} streak={streakOf(log, today.date)} />
      <WordBook words={wordBookOf(log)} />
      <BackupPanel onchange={refresh} />
    {/if}
  </div>
</TextPage>
