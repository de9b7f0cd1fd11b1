<script lang="ts">
  import { tick } from 'svelte';
  import { countOf, formatCount } from '#lib/game/phrasing.ts';
  import type { Row } from '#lib/sharing/lists/rows.ts';
  import type { ListDraft } from '#lib/state/listDraft.svelte.ts';
  import ListRow from '#lib/ui/ListRow.svelte';
  import Section from '#lib/ui/Section.svelte';
  import SkippedLines from '#lib/ui/SkippedLines.svelte';

  let { draft }: { draft: ListDraft } = $props();

  /** Thousands of fields at once would freeze a phone. Rows with a problem show from further down too. */
  let rowLimit = $state(200);
  let rowsElement: HTMLElement;

  const { rows, duplicates, skipped, notes } = $derived(draft.value);
  const badCount = $derived(rows.length - draft.words.length);
  const summary = $derived(
    [
      `${countOf(draft.words.length, 'word')} ready.`,
      duplicates && `${countOf(duplicates, 'duplicate')} dropped.`,
      badCount &&
        `${countOf(badCount, 'row')} cannot be played, and will be left out unless fixed.`,
      ...notes
    ]
      .filter(Boolean)
      .join(' ')
  );

  /** A row that is being fixed stays in view, though its problem is gone. */
  let rowInHand: number | undefined = $state();
  const shown = $derived.by(() => {
    let badLeft = rowLimit;
    return [...rows.keys()].filter(
      (index) =>
        index < rowLimit || index === rowInHand || (draft.rowProblems[index] && badLeft-- > 0)
    );
  });

  async function focusRow(position: number): Promise<void> {
    await tick();
    const fields = [
      ...(rowsElement?.querySelectorAll<HTMLElement>('li input:first-of-type') ?? [])
    ];
    (fields.at(position) ?? fields.at(-1))?.focus();
  }

  function drop(row: Row, position: number): void {
    draft.dropRow(row);
    void focusRow(position);
  }

  function add(): void {
    rowInHand = rows.length;
    draft.addRow();
    void focusRow(-1);
  }
</script>

<Section title="Preview">
  <p role="status" data-testid="list-report">{summary}</p>
  {#if skipped.length}<SkippedLines
      lines={skipped}
      onrestore={(line) => draft.restore(line)}
    />{/if}
  <ol bind:this={rowsElement}>
    {#each shown as index, position (index)}
      <ListRow
        row={rows[index]}
        problem={draft.rowProblems[index]}
        onchange={(part) => {
          rowInHand = index;
          draft.changeRow(rows[index], part);
        }}
        ondrop={() => drop(rows[index], position)}
      />
    {/each}
  </ol>
  <div class="actions">
    {#if shown.length < rows.length}
      <button class="button" onclick={() => (rowLimit *= 3)}>
        Show more ({formatCount(rows.length - shown.length)} to go)
      </button>
    {/if}
    <button class="button" onclick={add}>Add a row</button>
    <button class="button" onclick={() => draft.swap()}>Swap word and clue</button>
  </div>
</Section>

<style>
  ol {
    position: relative;
    display: grid;
    gap: 0.25rem;
    max-height: max(16rem, 55vh);
    margin: -0.375rem;
    padding: 0.375rem;
    overflow: auto;
    list-style: none;
  }
</style>
