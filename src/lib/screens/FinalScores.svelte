<script lang="ts">
  import { onMount } from 'svelte';
  import { describeWinners, newTeams } from '#lib/game/teams.ts';
  import { TEAMS } from '#lib/sharing/savedExtras.ts';
  import { getApp } from '#lib/state/app.svelte.ts';
  import { Stored } from '#lib/state/stored.svelte.ts';
  import Scores from '#lib/ui/Scores.svelte';

  const teams = new Stored(getApp().shelves, TEAMS, newTeams(0));

  const { scores } = $derived(teams.value);

  export function reset(): void {
    teams.set(newTeams(scores.length));
  }

  onMount(() => void teams.load());
</script>

{#if scores.length}
  <h2>{describeWinners(scores)}</h2>
  <Scores teams={{ scores, turn: -1 }} />
{/if}
