<script lang="ts">
  import { onMount } from 'svelte';
  import FinalScores from '#lib/board/projector/FinalScores.svelte';
  import { newId } from '#lib/browser/ids.ts';
  import { codeOf } from '#lib/languages/plays.ts';
  import { HAND_IN_LIMITS } from '#lib/rules/handInLimits.ts';
  import { ownClueIn, type OwnWord } from '#lib/lists/ownWords.ts';
  import { titleOf } from '#lib/lists/wordList.ts';
  import { isWorkOn, retryMissed, workIn, workOf } from '#lib/lists/work.ts';
  import { getApp } from '#lib/shell/app.svelte.ts';
  import Section from '#lib/ui/Section.svelte';
  import type { ListPlay } from './listPlay.svelte.ts';
  import HandInForm from './summary/HandInForm.svelte';
  import KeepButton from './summary/KeepButton.svelte';
  import LookAgain from './summary/LookAgain.svelte';
  import MarkStrip from './summary/MarkStrip.svelte';
  import { m } from './summary/messages.ts';

  let { playing }: { playing: ListPlay } = $props();

  const { settings } = getApp();

  const { list, entries } = $derived(playing);
  const progress = $derived(playing.progress.value);
  const { scores } = $derived(playing.teams.value);
  const missed = $derived(new Set(progress.missed));
  const lost = $derived(entries.filter(({ word }) => missed.has(word)));
  const found = $derived(entries.filter(({ word }) => !missed.has(word)));
  const { spelled = [], misspelled = [] } = $derived(progress);
  const asked = $derived(spelled.length + misspelled.length);
  const toLookAt = $derived(
    entries.map(({ word }) => word).filter((word) => missed.has(word) || misspelled.includes(word))
  );
  const work = $derived(workIn(progress));
  const isTooLong = $derived(list.words.length > HAND_IN_LIMITS.words);
  const wasSent = Boolean(location.hash);
  /** A list that was sent is most likely work, and a saved or projected one a game. */
  const leadsToHandIn = $derived(Boolean(work) && wasSent && !settings.value.projector);
  const isUnsent = $derived(leadsToHandIn && !work?.pupil);

  onMount(() => {
    const stored = playing.progress.load();
    if (stored.only || isTooLong || playing.remaining.length) return;
    if (isWorkOn(workIn(stored), list)) return;
    playing.progress.change({ work: workOf(stored, list, newId(), Date.now()) });
  });

  /** Another tab may have gone on to the next pupil, and this one must not go on showing the last. */
  function catchUp(): void {
    playing.progress.load();
    if (playing.remaining.length) playing.next();
  }
</script>

<svelte:window onstorage={catchUp} onpageshow={catchUp} />

{#snippet group(heading: string, members: OwnWord[])}
  {#if members.length}
    <Section title={heading}>
      <ul>
        {#each members as entry, index (index)}
          <li>
            <strong translate="no" lang={codeOf(list)}><bdi>{entry.word}</bdi></strong>
            <bdi class="soft">{ownClueIn(entry)}</bdi>
          </li>
        {/each}
      </ul>
    </Section>
  {/if}
{/snippet}

{#snippet handIn()}
  {#if work}
    {#key work.id}<HandInForm {playing} {work} isLeading={leadsToHandIn} />{/key}
  {:else if isTooLong}
    <p class="soft">{m.tooManyWords(list.words.length)}</p>
  {/if}
{/snippet}

<section
  class="stack"
  data-testid="list-summary"
  aria-labelledby="list-name list-score"
  tabindex="-1"
  {@attach (summary) => summary.focus()}
>
  <div>
    <h1 id="list-name" class="caption">{titleOf(list)}</h1>
    <p id="list-score">{m.score(found.length, entries.length)}</p>
  </div>
  {#if !isTooLong}<MarkStrip found={entries.map(({ word }) => !missed.has(word))} />{/if}
  {#if asked && !progress.only}<p>{m.spelled(spelled.length, asked)}</p>{/if}
  {#if toLookAt.length}<LookAgain words={toLookAt} language={codeOf(list)} />{/if}
  {#if scores.length && (settings.value.projector || scores.some(Boolean))}<FinalScores
      {scores}
    />{/if}
  {#if leadsToHandIn}{@render handIn()}{/if}
  <div class="actions">
    {#if lost.length}<button
        class={['button', { primary: !leadsToHandIn }]}
        onclick={() => playing.restart(retryMissed(progress))}
      >
        {m.retryMissed}
      </button>{/if}
    <button
      class={['button', { primary: !leadsToHandIn && !lost.length }]}
      aria-describedby={isUnsent ? 'hand-in-first' : undefined}
      onclick={() => playing.restart()}
    >
      {m.playAgain}
    </button>
  </div>
  {#if isUnsent}<small id="hand-in-first" class="soft">{m.handInFirst}</small>{/if}
  {#if wasSent}<KeepButton {list} />{/if}
  {#if !leadsToHandIn}{@render handIn()}{/if}
  {@render group(m.missed, lost)}
  {@render group(m.found, found)}
</section>

<style>
  section {
    outline: 0;
    overflow-wrap: anywhere;
  }
  h1 {
    font-size: 0.8125rem;
    font-weight: 400;
  }
  #list-score {
    font-size: clamp(1.4rem, 7vw, 2rem);
    font-weight: 700;
    line-height: 1.25;
  }
  .actions > * {
    flex: 1 1 auto;
  }
  ul {
    display: grid;
    gap: 0.25rem;
    padding: 0;
    list-style: none;
  }
  strong {
    margin-right: 0.25em;
  }
</style>
