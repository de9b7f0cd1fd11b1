<script lang="ts">
  import type { Snippet } from 'svelte';
  import Sheet from './Sheet.svelte';

  let { drawing, children }: { drawing: Snippet; children: Snippet } = $props();
</script>

<div class="cover">
  <div class="picture"><Sheet>{@render drawing()}</Sheet></div>
  <div class="controls">{@render children()}</div>
</div>

<style>
  .cover {
    display: grid;
    grid-template: minmax(0, 1fr) minmax(0, auto) / minmax(0, 1fr);
    gap: 0.75rem;
    min-height: 0;
  }
  .picture {
    display: grid;
    grid-template: 'sheet' minmax(0, 1fr) / minmax(0, 1fr);
  }
  /* The margin and padding leave room for focus rings inside the scrolling box. */
  .controls {
    margin: -0.375rem;
    padding: 0.375rem;
    overflow: auto;
  }
  @media (orientation: landscape) and (min-width: 30rem) {
    .cover {
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) minmax(18rem, 1fr);
      gap: 4vw;
    }
    .controls {
      align-self: center;
      max-height: calc(100% + 0.75rem);
    }
  }
</style>
