<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { lookUp } from '#lib/client/dictionary.ts';
  import type { NextHint } from '#lib/game/hints.ts';
  import { maskWords, MASK } from '#lib/game/masking.ts';
  import { termsOf, type Play } from '#lib/game/play.ts';
  import { MOVE } from '#lib/game/round.ts';
  import ClueBox from '#lib/ui/ClueBox.svelte';

  interface Props {
    play: Play;
    hint: NextHint;
    onshow: (text: string) => void;
  }

  let { play, hint, onshow }: Props = $props();

  const NOTES: Record<NextHint, string> = {
    definition: '',
    letter: 'The next hint reveals a letter, and costs a life.',
    'last-life': 'No more hints: one would take your last life.',
    'last-letter': 'No more hints: one would finish the word.'
  };

  let definitions: string[] = $state.raw([]);

  const wantsDefinition = $derived(play.round.moves.includes(MOVE.definition));
  const widening = $derived(
    play.widened && !wantsDefinition
      ? `Too few words in “${play.topic}” fit that rarity and length, so the choice was widened to the nearest.`
      : ''
  );
  const lines = $derived(play.clue ? [play.clue] : definitions);
  const note = $derived(widening || NOTES[hint]);

  async function define(term: string): Promise<string> {
    try {
      const entry = await lookUp(term);
      if (!entry) return 'The dictionary has no definition for this one.';
      return maskWords(entry.senses[0].definition, play.round.answer.toLowerCase().split(' '));
    } catch {
      return 'The definition could not be loaded. Reconnect, then reload the page.';
    }
  }

  function speak(): void {
    const clue = lines.map((line) => `Clue: ${line.replaceAll(MASK, 'blank')}`);
    onshow([...clue, note].join(' '));
  }

  async function showDefinitions(): Promise<void> {
    definitions = await Promise.all(termsOf(play).map(define));
    speak();
  }

  onMount(() => {
    if (!wantsDefinition) speak();
  });

  $effect(() => {
    if (wantsDefinition) void untrack(showDefinitions);
  });
</script>

<ClueBox {lines} {note} />
