<script lang="ts">
  import type { LeftOutLine } from './draft.ts';
  import { m } from './messages.ts';

  let { lines, onrestore }: { lines: LeftOutLine[]; onrestore: (line: LeftOutLine) => void } =
    $props();

  const SHOWN_CHARACTERS = 200;
  let limit = $state(5);

  /** A draft from an earlier release may give a reason that is no longer known. */
  const reasonOf = ({ reason }: LeftOutLine): string | undefined =>
    Object.entries(m.reasons).find(([known]) => known === reason)?.[1];
</script>

<ul class="soft" aria-label={m.leftOut}>
  {#each lines.slice(0, limit) as line (line)}
    <li>
      <span>{m.leftOutLine(line.line, reasonOf(line), line.text.slice(0, SHOWN_CHARACTERS))}</span>
      <button class="link" aria-label={m.takeBackLine(line.line)} onclick={() => onrestore(line)}>
        {m.takeBack}
      </button>
    </li>
  {/each}
  {#if lines.length > limit}
    <li>
      <button class="link" onclick={() => (limit += Math.min(limit * 9, 1000))}>
        {m.moreLeftOut(lines.length - limit)}
      </button>
    </li>
  {/if}
</ul>

<style>
  ul {
    padding: 0;
    font-size: 0.875rem;
    list-style: none;
    overflow-wrap: anywhere;
  }
  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.75rem;
  }
  button {
    flex: none;
    min-height: 2rem;
  }
</style>
