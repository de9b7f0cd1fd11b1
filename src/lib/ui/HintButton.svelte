<script lang="ts">
  import type { NextHint } from '#lib/game/hints.ts';

  let { hint, onclick }: { hint: NextHint | undefined; onclick: () => void } = $props();

  const NAMES: Record<NextHint, string> = {
    definition: 'Hint: show the definition, for free',
    letter: 'Hint: reveal a letter, for one life',
    'last-life': 'Hint: none left, as it would take the last life',
    'last-letter': 'Hint: none left, as it would finish the word'
  };
</script>

<button
  class="link"
  aria-label={hint && NAMES[hint]}
  title={hint && NAMES[hint]}
  aria-disabled={hint?.startsWith('last')}
  {onclick}
>
  Hint
</button>

<style>
  button {
    width: 2.1em;
  }
  button[aria-disabled='true'] {
    color: var(--soft-ink);
    text-decoration: line-through;
    cursor: default;
  }
</style>
