<script lang="ts">
  import { onMount } from 'svelte';
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { newRound } from '#lib/game/round.ts';
  import type { WordList } from '#lib/sharing/wordList.ts';
  import { getApp } from '#lib/state/app.svelte.ts';
  import { Game } from '#lib/state/game.svelte.ts';
  import RoundScreen from './RoundScreen.svelte';

  let { list, name }: { list: WordList; name: string } = $props();

  const game = new Game(getApp().shelves);
  const next = { label: 'Challenge back', run: () => void goto(resolve('/create')) };
  const share = { title: 'Hangman challenge', path: `/challenge${location.hash}` };

  const [{ word, clue }] = $derived(list.words);

  function begin(): void {
    game.begin(name, {
      mode: 'challenge',
      round: newRound(word, list.lives),
      clue: clue || undefined
    });
  }

  onMount(() => {
    const saved = game.saved(name);
    if (saved?.round.answer === word) game.show(name, saved);
    else begin();
  });
</script>

{#snippet again()}
  {#if game.status !== 'playing'}<button class="link" onclick={begin}>Play again</button>{/if}
{/snippet}

<RoundScreen
  {game}
  heading="A challenge"
  facts={[['Puzzle', 'Challenge']]}
  corner={again}
  ending={{ next, share }}
/>
