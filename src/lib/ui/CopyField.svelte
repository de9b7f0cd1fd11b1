<script lang="ts">
  import './forms.css';

  let { label, text, testid }: { label: string; text: string; testid?: string } = $props();
  const id = $props.id();
</script>

<div class="field">
  <label for={id}>{label}</label>
  <input
    class="input"
    {id}
    readonly
    value={text}
    data-testid={testid}
    onfocus={(event) => event.currentTarget.select()}
  />
</div>
