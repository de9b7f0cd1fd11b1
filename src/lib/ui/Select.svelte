<script lang="ts" generics="Value extends string | number">
  import './forms.css';

  interface Props {
    label: string;
    value: Value;
    options: readonly Value[];
    nameOf?: (option: Value) => string;
    onchange: (value: Value) => void;
  }

  let { label, value, options, nameOf = String, onchange }: Props = $props();
  const id = $props.id();
</script>

<div class="field">
  <label for={id}>{label}</label>
  <select
    class="input"
    {id}
    {value}
    onchange={(event) => onchange(options[event.currentTarget.selectedIndex])}
  >
    {#each options as option (option)}
      <option value={option}>{nameOf(option)}</option>
    {/each}
  </select>
</div>
