<script lang="ts">
  import { resolve } from '$app/paths';
  import { countOf } from '#lib/game/phrasing.ts';
  import { titleOf, type SavedList } from '#lib/sharing/wordList.ts';
  import Section from './Section.svelte';

  interface Props {
    lists: SavedList[];
    onplay: (list: SavedList) => void;
    onedit: (list: SavedList) => void;
    ondelete: (list: SavedList) => void;
  }

  let { lists, onplay, onedit, ondelete }: Props = $props();
</script>

<Section title="Saved lists">
  <ul class="stack">
    {#each lists as list (list.id)}
      {const title = $derived(titleOf(list))}
      <li data-testid="saved-list">
        <p>
          <strong>{title}</strong> <span class="soft">{countOf(list.words.length, 'word')}</span>
        </p>
        <div class="actions">
          <a
            class="button primary"
            href={resolve(`/list?id=${encodeURIComponent(list.id)}`)}
            aria-label="Play {title}"
            onclick={() => onplay(list)}
          >
            Play
          </a>
          <button class="button" aria-label="Edit or share {title}" onclick={() => onedit(list)}>
            Edit or share
          </button>
          <button class="button" aria-label="Delete {title}" onclick={() => ondelete(list)}>
            Delete
          </button>
        </div>
      </li>
    {/each}
  </ul>
</Section>

<style>
  ul {
    padding: 0;
    list-style: none;
  }
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
    padding: 0.625rem;
    border: 1px solid var(--rule);
    background: var(--sheet);
    overflow-wrap: anywhere;
  }
  strong {
    margin-right: 0.25em;
  }
</style>
