<script lang="ts">
  import ListsScreen from '#lib/screens/ListsScreen.svelte';
  import { getApp } from '#lib/state/app.svelte.ts';
  import { ListDraft, newDraft, type Draft } from '#lib/state/listDraft.svelte.ts';
  import Meta from '#lib/ui/Meta.svelte';
  import type { Snapshot } from './$types';

  const draft = new ListDraft(newDraft(getApp().drawing === 'snowman'));

  // What was typed survives a reload, an update and the Back button.
  export const snapshot: Snapshot<Draft> = {
    capture: () => draft.value,
    restore: (kept) => (draft.value = kept)
  };
</script>

<Meta
  title="Word lists · Hangman"
  description="Paste this week’s spelling list, and play it with a class. No account needed."
  path="/lists"
/>

<ListsScreen {draft} />
