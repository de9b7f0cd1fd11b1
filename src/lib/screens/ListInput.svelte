<script lang="ts">
  import { countOf } from '#lib/game/phrasing.ts';
  import type { Result } from '#lib/game/result.ts';
  import { formatBytes, LIMITS } from '#lib/sharing/limits.ts';
  import { readListFile, readListText } from '#lib/sharing/lists/readList.ts';
  import type { ListReading } from '#lib/sharing/lists/rows.ts';
  import type { ListDraft } from '#lib/state/listDraft.svelte.ts';
  import FileField from '#lib/ui/FileField.svelte';
  import Problem from '#lib/ui/Problem.svelte';

  let { draft }: { draft: ListDraft } = $props();

  const EXAMPLE = 'volcano - A mountain that erupts\nglacier\ncoral reef';
  const NOTHING: ListReading = { name: '', rows: [], duplicates: 0, skipped: [], notes: [] };
  let problem = $state('');
  let field: HTMLTextAreaElement;
  let readingTimer: ReturnType<typeof setTimeout> | undefined;

  let boxText = $derived(draft.value.pasted);
  const { held } = $derived(draft.value);

  function offer(reading: Result<ListReading>): void {
    problem = reading.ok ? '' : reading.problem;
    if (!reading.ok) draft.change({ held: undefined });
    else if (draft.value.isEdited && draft.value.rows.length) draft.change({ held: reading.value });
    else draft.take(reading.value);
  }

  function readPasted(pasted: string): void {
    const wasFromPaste = draft.value.pasted !== '' && !draft.value.isEdited;
    draft.change({ pasted, held: undefined });
    // The preview must never show an older text than the box does.
    if (wasFromPaste) draft.take(NOTHING);
    if (pasted) offer(readListText(pasted));
    else problem = '';
  }

  /** Text that is inserted, not pasted, comes as an input event for each line. Read it once. */
  function readSoon(text: string): void {
    boxText = text;
    clearTimeout(readingTimer);
    readingTimer = setTimeout(() => readPasted(text));
  }

  async function readFile(file: File): Promise<void> {
    // One byte past the limit is enough for the reader to refuse it.
    const bytes = await file
      .slice(0, LIMITS.listFileBytes + 1)
      .arrayBuffer()
      .catch(() => undefined);
    if (!bytes) return void (problem = 'This file could not be opened.');
    offer(readListFile(new Uint8Array(bytes)));
  }

  function resolveHeld(use: (reading: ListReading) => void): void {
    if (held) use(held);
    field.focus();
  }
</script>

<div class="field">
  <label for="paste">Paste your words</label>
  <textarea
    id="paste"
    class="input"
    rows="5"
    spellcheck="false"
    autocapitalize="none"
    autocomplete="off"
    aria-describedby="paste-hint"
    placeholder={EXAMPLE}
    bind:this={field}
    bind:value={() => boxText, readSoon}></textarea>
  <small id="paste-hint">
    One to a line, or with commas between. A clue can follow a dash, a colon or a tab.
  </small>
</div>
<FileField
  label="File"
  hint="Text, CSV, Excel, Quizlet, Anki, KVTML or JSON, up to {formatBytes(LIMITS.listFileBytes)}."
  onfile={readFile}
/>
{#if problem}<Problem text={problem} />{/if}
{#if held}
  <div class="held paper stack">
    <p role="status">
      This has {countOf(held.rows.length, 'row')}. The list below has changes of its own. Add to it,
      or replace it?
    </p>
    <div class="actions">
      <button
        class="button primary"
        onclick={() => resolveHeld((reading) => draft.append(reading))}
      >
        Add to the list
      </button>
      <button class="button" onclick={() => resolveHeld((reading) => draft.take(reading))}>
        Replace the list
      </button>
    </div>
  </div>
{/if}

<style>
  .held {
    padding: 0.75rem;
  }
</style>
