<script lang="ts" module>
  import { ListDraft, newDraft, type Draft } from '#lib/state/listDraft.svelte.ts';

  /** The tab's one draft, kept while other pages are visited. */
  let tabDraft: Draft | undefined;
</script>

<script lang="ts">
  import { onMount } from 'svelte';
  import ListsScreen from '#lib/screens/ListsScreen.svelte';
  import { namedSnapshot } from '#lib/state/snapshots.ts';
  import Meta from '#lib/ui/Meta.svelte';

  const draft = new ListDraft(tabDraft ?? newDraft(false));

  onMount(() => () => (tabDraft = draft.value));

  // What was typed also survives a reload and an update.
  export const snapshot = namedSnapshot<Draft>('list-draft-1', {
    capture: () => draft.value,
    restore: (kept) => (draft.value = tabDraft ?? kept)
  });
</script>

<Meta
  title="Word lists · Hangman"
  description="Paste this week’s spelling list, and play it with a class. No account needed."
  path="/lists"
/>

<ListsScreen {draft} />
