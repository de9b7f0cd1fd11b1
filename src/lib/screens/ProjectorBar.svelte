<script lang="ts">
  import { onMount } from 'svelte';
  import { MOVE, withMove } from '#lib/game/round.ts';
  import { afterMove, describeTeams, newTeams, TEAM_COUNTS } from '#lib/game/teams.ts';
  import { guessAnswer } from '#lib/game/wholeWord.ts';
  import { TEAMS } from '#lib/sharing/savedExtras.ts';
  import { getApp } from '#lib/state/app.svelte.ts';
  import type { Game } from '#lib/state/game.svelte.ts';
  import { setProjector } from '#lib/state/projector.ts';
  import { Stored } from '#lib/state/stored.svelte.ts';
  import Dialog from '#lib/ui/Dialog.svelte';
  import Scores from '#lib/ui/Scores.svelte';
  import Select from '#lib/ui/Select.svelte';
  import WholeWordDialog from '#lib/ui/WholeWordDialog.svelte';

  let { game, onsay }: { game: Game; onsay: (text: string) => void } = $props();

  const app = getApp();
  const teams = new Stored(app.shelves, TEAMS, newTeams(0));
  let open: 'guess' | 'teams' | undefined = $state();

  const isPlaying = $derived(game.status === 'playing');

  function guessWord(text: string): void {
    game.move((round) => guessAnswer(round, text));
    if (game.status !== 'won')
      app.notices.show({ kind: 'quiet', text: `“${text.trim()}” is not the answer.` });
  }

  onMount(() => {
    teams.load();
    return game.onMove((before, after) => {
      const next = afterMove(teams.value, before, after);
      if (next === teams.value) return;
      teams.set(next);
      onsay(describeTeams(next));
    });
  });
</script>

<div class="bar">
  <Scores teams={teams.value} />
  <div class="actions">
    <button class="button" disabled={!isPlaying} onclick={() => (open = 'guess')}>
      Guess the word
    </button>
    <button
      class="button"
      disabled={!isPlaying}
      onclick={() => game.move((round) => withMove(round, MOVE.reveal))}
    >
      Reveal
    </button>
    <button class="button" onclick={() => (open = 'teams')}>Teams</button>
    <button
      class="button"
      aria-label="Exit projector view"
      onclick={() => setProjector(app, false)}
    >
      Exit
    </button>
  </div>
</div>

{#if open === 'guess'}
  <WholeWordDialog onguess={guessWord} onclose={() => (open = undefined)} />
{:else if open === 'teams'}
  <Dialog title="Teams" onclose={() => (open = undefined)}>
    <p>Teams take turns to guess, and score a point for each letter that they uncover.</p>
    <Select
      label="Number of teams"
      value={teams.value.scores.length}
      options={TEAM_COUNTS}
      nameOf={(count) => (count ? String(count) : 'None')}
      onchange={(count) => teams.set(newTeams(count))}
    />
    <form class="actions" method="dialog">
      <button class="button primary">Done</button>
      <button class="button" onclick={() => teams.set(newTeams(teams.value.scores.length))}>
        Reset scores
      </button>
    </form>
  </Dialog>
{/if}

<style>
  .bar {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.25rem 0.5rem;
    padding-top: 0.5rem;
  }
  .bar > .actions {
    gap: 0.25rem;
    margin-left: auto;
    font-size: max(13px, 0.7rem);
  }
  .bar .button {
    min-height: max(36px, 2rem);
    padding-inline: 0.6em;
  }
</style>
