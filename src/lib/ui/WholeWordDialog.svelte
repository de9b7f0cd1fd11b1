<script lang="ts">
  import { keysOf } from '#lib/game/letters.ts';
  import Dialog from './Dialog.svelte';
  import './forms.css';
  import Problem from './Problem.svelte';

  let { onguess, onclose }: { onguess: (text: string) => void; onclose: () => void } = $props();

  let dialog: Dialog;
  let text = $state('');
  let problem = $state('');

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (!keysOf(text).length) return void (problem = 'Type the guess first.');
    dialog.close();
    onguess(text);
  }
</script>

<Dialog title="Guess the word" {onclose} bind:this={dialog}>
  <form class="stack" {onsubmit}>
    <div class="field">
      <label for="whole-word">The whole answer</label>
      <!-- svelte-ignore a11y_autofocus (in a dialog that has this one field) -->
      <input
        id="whole-word"
        class="input"
        autofocus
        autocomplete="off"
        autocapitalize="none"
        spellcheck="false"
        bind:value={text}
      />
      <small>A wrong guess costs a life.</small>
    </div>
    {#if problem}<Problem text={problem} />{/if}
    <button class="button primary">Guess</button>
  </form>
</Dialog>
