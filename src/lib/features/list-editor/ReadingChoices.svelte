<script lang="ts">
  import Checkbox from '#lib/ui/Checkbox.svelte';
  import Select from '#lib/ui/Select.svelte';
  import type { ListDraft } from './listDraft.svelte.ts';
  import { m as editor } from './messages.ts';
  import { m } from './choiceMessages.ts';
  import SeparatorChoice from './SeparatorChoice.svelte';

  let { draft }: { draft: ListDraft } = $props();

  const ALL_GROUPS = -1;
  const MOST_NAMED = 5;

  const input = $derived(draft.latestInput);
  const { encoding, reading } = $derived(input);
  const encodingName = (id: string): string => (m.encodings as Record<string, string>)[id] ?? id;
  const layout = $derived(reading?.layout);
  const columns = $derived(layout?.columns ?? []);
  const indexes = $derived(columns.map(({ index }) => index));
  const unused = $derived(
    layout?.words === 'all' || reading?.settings
      ? []
      : indexes.filter((index) => index !== layout?.words && index !== layout?.clues)
  );

  function nameOf(side: number | 'all' | 'none'): string {
    const column = columns.find(({ index }) => index === side);
    if (!column) return side === 'all' ? m.everyColumn : m.noColumn;
    return (
      column.name.slice(0, 40) ||
      m.column(columns.indexOf(column) + 1, column.cells[0].slice(0, 24))
    );
  }
</script>

<div class="choices" role="group" aria-label={m.choices}>
  <div class="fields">
    {#if layout && columns.length > 1}
      <Select
        label={m.words}
        value={layout.words}
        options={[...indexes, 'all' as const]}
        {nameOf}
        onchange={(words) => draft.choose({ words })}
      />
      {#if layout.words !== 'all'}
        <Select
          label={m.clues}
          value={layout.clues}
          options={[...indexes, 'none' as const]}
          {nameOf}
          onchange={(clues) => draft.choose({ clues })}
        />
      {/if}
    {/if}
    {#if layout && layout.sheets.length > 1}
      {const { sheets } = $derived(layout)}
      <Select
        label={m.sheet}
        value={layout.sheet ?? 0}
        options={[...sheets.keys()]}
        nameOf={(at) => sheets[at]}
        onchange={(sheet) => draft.choose({ sheet })}
      />
    {/if}
    {#if layout && layout.groups.length > 1}
      {const { groups, group } = $derived(layout)}
      <Select
        label={m.group}
        value={groups.findIndex((each) => each === group)}
        options={[ALL_GROUPS, ...groups.keys()]}
        nameOf={(at) => groups[at] ?? m.everyGroup}
        onchange={(at) => draft.choose({ group: groups[at] })}
      />
    {/if}
    {#if input.separator !== undefined}
      <SeparatorChoice
        value={input.separator}
        onchange={(separator) => draft.choose({ separator })}
      />
    {/if}
    {#if encoding}
      <Select
        label={m.encoding}
        value={encoding}
        options={[...new Set([...Object.keys(m.encodings), input.file?.encoding ?? encoding])]}
        nameOf={(each) => encodingName(each)}
        onchange={(chosen) => draft.choose({ encoding: chosen })}
      />
    {/if}
  </div>
  {#if encoding}<p class="soft">{m.encodingHint(encodingName(encoding))}</p>{/if}
  {#if unused.length}
    <p class="soft">
      {editor.unusedColumns([
        ...unused.slice(0, MOST_NAMED).map(nameOf),
        ...(unused.length > MOST_NAMED ? ['…'] : [])
      ])}
    </p>
  {/if}
  <div class="switches">
    {#if layout?.hasHeader !== undefined}
      <Checkbox
        label={m.header}
        checked={layout.hasHeader}
        onchange={(hasHeader) => draft.choose({ hasHeader })}
      />
    {/if}
    {#if layout?.joinsLines !== undefined}
      <Checkbox
        label={m.joinsLines}
        checked={layout.joinsLines}
        onchange={(joinsLines) => draft.choose({ joinsLines })}
      />
    {/if}
  </div>
  {#if draft.hasChangedRows}<p class="soft">{m.changedRowsStay}</p>{/if}
</div>

<style>
  .choices {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.25rem;
  }
  .switches {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1.5rem;
  }
  p {
    font-size: 0.875rem;
    overflow-wrap: anywhere;
  }
</style>
