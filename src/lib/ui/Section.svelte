<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, children }: { title: string; children: Snippet } = $props();
</script>

<section class="stack">
  <h2>{title}</h2>
  {@render children()}
</section>

<style>
  section {
    margin-top: 0.75rem;
    padding-top: 1rem;
    border-top: 1px solid var(--rule);
  }
  h2 {
    font-size: 1.25rem;
  }
</style>
