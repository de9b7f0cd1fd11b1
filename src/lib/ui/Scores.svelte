<script lang="ts">
  import type { Teams } from '#lib/game/teams.ts';

  let { teams }: { teams: Teams } = $props();
</script>

{#if teams.scores.length}
  <ol aria-label="Scores">
    {#each teams.scores as score, index (index)}
      <li aria-current={index === teams.turn}>Team {index + 1} <strong>{score}</strong></li>
    {/each}
  </ol>
{/if}

<style>
  ol {
    display: flex;
    gap: 0.25rem;
    padding: 0;
    font-size: min(1.05rem, 3.3vw);
    list-style: none;
    white-space: nowrap;
  }
  li {
    padding: 0 0.5em;
    border: 1px solid var(--rule);
    border-radius: 0.25rem;
  }
  li[aria-current='true'] {
    background: var(--ink);
    color: var(--ground);
    outline: 2px solid transparent;
  }
  strong {
    margin-left: 0.2em;
    font-size: 1.35em;
  }
</style>
