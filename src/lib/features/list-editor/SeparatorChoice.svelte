<script lang="ts">
  import Select from '#lib/ui/Select.svelte';
  import { m } from './choiceMessages.ts';
  import { SEPARATORS } from './choosing.ts';

  let { value, onchange }: { value: string; onchange: (separator: string) => void } = $props();

  const OTHER = 'other';
  const id = $props.id();
  /** The field stays while it is typed in, though “:” on the way to “::” has a name of its own. */
  let typed: string | undefined = $state();
  const named = $derived(value === typed ? undefined : SEPARATORS.find((each) => each === value));
</script>

<Select
  label={m.separator}
  value={named ?? OTHER}
  options={[...SEPARATORS, OTHER] as const}
  nameOf={(each) => (each === OTHER ? m.otherSeparator : m.separators[each])}
  onchange={(each) => {
    typed = each === OTHER ? '' : undefined;
    onchange(typed ?? each);
  }}
/>
{#if named === undefined}
  <div class="field">
    <label for={id}>{m.ownSeparator}</label>
    <input
      {id}
      class="input"
      maxlength="20"
      autocapitalize="none"
      autocomplete="off"
      {value}
      oninput={(event) => {
        typed = event.currentTarget.value;
        onchange(typed);
      }}
    />
  </div>
{/if}
