<script lang="ts">
  import { browser } from '$app/environment';
  import WordScreen from '#lib/screens/WordScreen.svelte';
  import UnknownWord from '#lib/screens/UnknownWord.svelte';
  import Meta from '#lib/ui/Meta.svelte';
  import type { PageProps } from './$types';

  let { data }: PageProps = $props();
</script>

{#if data.entry}
  <WordScreen entry={data.entry} />
{:else if browser || data.word !== '-'}
  <UnknownWord word={data.word} />
{:else}
  <!-- Offline, `/word/-` stands in for every word, and shows nothing until it knows which. -->
  <Meta title="Hangman" description="What a word means." />
{/if}
