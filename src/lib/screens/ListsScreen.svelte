<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { deleteList, forgetFinishedRun, readLists } from '#lib/client/savedLists.ts';
  import { contentOf, titleOf, type SavedList } from '#lib/sharing/wordList.ts';
  import { getApp } from '#lib/state/app.svelte.ts';
  import { newDraft, type ListDraft } from '#lib/state/listDraft.svelte.ts';
  import ConfirmDialog from '#lib/ui/ConfirmDialog.svelte';
  import SavedLists from '#lib/ui/SavedLists.svelte';
  import ListActions from './ListActions.svelte';
  import ListInput from './ListInput.svelte';
  import ListPreview from './ListPreview.svelte';
  import TextPage from './TextPage.svelte';

  let { draft }: { draft: ListDraft } = $props();

  const app = getApp();
  let saved: SavedList[] = $state.raw([]);
  let question: { title: string; text: string; verb: string; onconfirm: () => void } | undefined =
    $state.raw();

  const isSaved = $derived.by(() => {
    const { list, value, words } = draft;
    const stored = saved.find(({ id }) => id === value.id);
    const isWhole = words.length === value.rows.length;
    return Boolean(isWhole && list.ok && stored && contentOf(list.value) === contentOf(stored));
  });

  async function refresh(): Promise<void> {
    saved = await readLists(app.shelves).catch(() => []);
  }

  onMount(refresh);

  // A teacher who has chosen the snowman, before or after coming here, wants it for the class too.
  $effect(() => {
    if (app.drawing === 'snowman') untrack(() => draft.change({ hasSnowman: true }));
  });

  function leaveDraft(then: () => void): void {
    if (isSaved || !draft.value.rows.length) return then();
    question = {
      title: 'Discard this list?',
      text: 'The list in the editor has not been saved.',
      verb: 'Discard',
      onconfirm: then
    };
  }

  function edit(list: SavedList): void {
    leaveDraft(() => {
      draft.edit(list);
      setTimeout(() => document.getElementById('list-name')?.focus());
    });
  }

  function remove(list: SavedList): void {
    const onconfirm = (): void =>
      void deleteList(app.shelves, list.id).then(refresh, () => app.shelves.report('not-kept'));
    question = {
      title: 'Delete this list?',
      text: `“${titleOf(list)}” and your progress in it will be removed.`,
      verb: 'Delete',
      onconfirm
    };
  }
</script>

<TextPage>
  <div class="stack">
    <h1>Word lists</h1>
    <ListInput {draft} />
    {#if draft.value.rows.length}
      <ListPreview {draft} />
      <ListActions
        {draft}
        {isSaved}
        onsave={refresh}
        onnew={() => leaveDraft(() => (draft.value = newDraft(app.drawing === 'snowman')))}
      />
    {/if}
    {#if saved.length}<SavedLists
        lists={saved}
        onplay={(list) => forgetFinishedRun(app.shelves, list)}
        onedit={edit}
        ondelete={remove}
      />{/if}
  </div>
</TextPage>

{#if question}<ConfirmDialog {...question} onclose={() => (question = undefined)} />{/if}
