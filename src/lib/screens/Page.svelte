<script lang="ts">
  import { getApp } from '#lib/state/app.svelte.ts';
  import Frame, { type FrameProps } from '#lib/ui/Frame.svelte';

  let props: FrameProps = $props();
  const app = getApp();
</script>

<Frame {...props} onmenu={() => (app.isMenuOpen = true)} />
