<script lang="ts">
  import { onMount, untrack, type Snippet } from 'svelte';
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { describeBoard } from '#lib/game/announcements.ts';
  import { nextHint, takeHint } from '#lib/game/hints.ts';
  import { MOVE } from '#lib/game/round.ts';
  import { getApp } from '#lib/state/app.svelte.ts';
  import type { Game } from '#lib/state/game.svelte.ts';
  import { Turns } from '#lib/state/turns.svelte.ts';
  import Board from '#lib/ui/Board.svelte';
  import HintButton from '#lib/ui/HintButton.svelte';
  import Keyboard from '#lib/ui/Keyboard.svelte';
  import LoadFailure from '#lib/ui/LoadFailure.svelte';
  import RoundSheet from '#lib/ui/RoundSheet.svelte';
  import Slots from '#lib/ui/Slots.svelte';
  import type { Fact } from '#lib/ui/TitleBlock.svelte';
  import { loadClue, loadProjectorBar, loadResultPanel } from './later.ts';
  import Page from './Page.svelte';
  import type { Ending } from './ResultPanel.svelte';

  interface Props {
    game: Game;
    heading: string;
    facts: Fact[];
    ending: Ending;
    lastAnswer?: string;
    /** A control for the sheet's top corner. */
    corner?: Snippet;
    /** Shows in place of the keys when there is no round to play. */
    problem?: Snippet;
  }

  let { game, heading, facts, ending, lastAnswer, corner, problem }: Props = $props();

  const WARM_UP_DELAY_MS = 400;
  const app = getApp();
  const turns = new Turns(untrack(() => game));

  const { play, round, status } = $derived(game);
  const isOver = $derived(status === 'won' || status === 'lost');
  const hint = $derived(round && nextHint(round, Boolean(play?.clue)));
  const hasClue = $derived(
    status === 'playing' &&
      Boolean(play?.clue || play?.widened || round?.moves.includes(MOVE.definition))
  );

  onMount(() => turns.start());

  $effect(() => {
    app.isAwaitingRound = !play && !problem;
    return () => (app.isAwaitingRound = false);
  });

  $effect(() => {
    const word = game.deals && game.word;
    if (!word) return;
    untrack(() => turns.begin());
    // The result is fetched while the player thinks, in case the signal goes.
    const timer = setTimeout(
      () =>
        loadResultPanel().then(
          (result) => result.warmUp(word),
          () => {}
        ),
      WARM_UP_DELAY_MS
    );
    return () => clearTimeout(timer);
  });

  function openSetup(): void {
    const state = { isSetupOpen: true, isOverOpenRound: status === 'playing' };
    void goto(resolve('/'), { state, keepFocus: true });
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === '?' && round && !(event.target as Element).matches('input'))
      turns.say(describeBoard(round));
  }
</script>

<svelte:window {onkeydown} />

<Page fills>
  {#snippet links()}
    {#if !isOver}
      <HintButton {hint} onhint={() => game.move((now) => takeHint(now, Boolean(play?.clue)))} />
    {/if}
    <button class="link new" onclick={openSetup}> New Game </button>
  {/snippet}

  <h1 class="for-readers">{heading}</h1>
  <Board {hasClue} {isOver}>
    {#snippet sheet()}
      <RoundSheet
        {round}
        deal={game.deals}
        drawing={app.drawing}
        {facts}
        {corner}
        lastAnswer={isOver ? '' : lastAnswer}
      />
    {/snippet}
    {#snippet slots()}
      {#if round}
        <Slots {round} />
        <p class="for-readers">{describeBoard(round)}</p>
      {/if}
    {/snippet}
    {#snippet clue()}
      {#if hasClue && play && hint}
        {#await loadClue() then { default: Clue }}
          {#key game.deals}<Clue {play} {hint} onshow={(text) => turns.add(text)} />{/key}
        {:catch}
          <LoadFailure what="The clue" />
        {/await}
      {/if}
    {/snippet}
    {#snippet panel()}
      {#if problem}
        {@render problem()}
      {:else if isOver && play}
        {#await loadResultPanel() then { default: ResultPanel }}
          {#key game.deals}<ResultPanel {play} {ending} {turns} />{/key}
        {:catch}
          <LoadFailure what="The result" />
        {/await}
      {/if}
      <Keyboard
        {round}
        layout={app.settings.value.keys}
        isHidden={isOver || Boolean(problem)}
        onguess={(letter) => turns.guess(letter)}
      />
    {/snippet}
    {#snippet bar()}
      {#if app.settings.value.projector}
        {#await loadProjectorBar() then { default: ProjectorBar }}
          <ProjectorBar {game} onsay={(text) => turns.add(text)} />
        {:catch}
          <LoadFailure what="The projector’s controls" />
        {/await}
      {/if}
    {/snippet}
  </Board>
  <p class="for-readers" data-testid="announcer" aria-live="polite" aria-atomic="true">
    {turns.spoken}
  </p>
</Page>

<style>
  /* A set width, so that the header holds still when the font arrives. */
  .new {
    width: 5.1em;
  }
</style>
