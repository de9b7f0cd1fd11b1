<script lang="ts">
  import Problem from './Problem.svelte';

  let { what }: { what: string } = $props();
</script>

<!-- Browsers remember a failed import, so only a reload tries it again. -->
<Problem text="{what} could not be loaded. Check the connection, then try again.">
  <button class="button primary" onclick={() => location.reload()}>Try again</button>
</Problem>
