<script
  lang="ts"
  generics="Notice extends { text: string; kind: string; action?: { label: string; run: () => void } }"
>
  let { notices, ondismiss }: { notices: Notice[]; ondismiss: (notice: Notice) => void } = $props();
</script>

<section class="notices" aria-live="polite" aria-label="Notices">
  {#each notices as notice (notice.text)}
    <div class={['notice', notice.kind]}>
      <p role={notice.kind === 'problem' ? 'alert' : undefined}>{notice.text}</p>
      {#if notice.action}
        <button class="link" onclick={notice.action.run}>{notice.action.label}</button>
      {/if}
      {#if notice.kind !== 'quiet'}
        <button class="link" onclick={() => ondismiss(notice)}>
          {notice.action ? 'Later' : 'Dismiss'}
        </button>
      {/if}
    </div>
  {/each}
</section>

<style>
  .notices {
    position: fixed;
    z-index: 1;
    inset: calc(env(safe-area-inset-top) + clamp(2.75rem, 8vh, 4rem) + 0.5rem) 1.25rem auto;
    display: grid;
    justify-items: center;
    gap: 0.25rem;
    pointer-events: none;
  }
  /* A fixed box is a layer to composite, even with nothing in it. */
  .notices:empty {
    position: absolute;
  }
  .notice {
    display: flex;
    align-items: center;
    gap: 1rem;
    max-width: 30rem;
    padding: 0.25rem 0.75rem;
    border: 1px solid var(--rule);
    border-radius: 0.25rem;
    background: var(--ground);
    font-size: 0.875rem;
    overflow-wrap: anywhere;
  }
  .problem {
    border: 2px solid var(--miss);
  }
  button {
    flex: none;
    font-weight: 700;
    pointer-events: auto;
  }
  @media (orientation: landscape) and (max-height: 32rem) {
    .notices {
      right: 55%;
    }
    .notice {
      flex-wrap: wrap;
      row-gap: 0;
    }
  }
</style>
