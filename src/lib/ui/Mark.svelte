<script lang="ts">
  let { isTick }: { isTick: boolean } = $props();
</script>

<!-- Says in shape what its parent says in color. It sits in the parent's top corner. -->
<svg viewBox="0 0 10 10" aria-hidden="true">
  <path d={isTick ? 'M1 5.5l3 3 5-7' : 'M2 2l6 6M8 2l-6 6'} />
</svg>

<style>
  svg {
    position: absolute;
    top: 0.15em;
    right: 0.15em;
    width: 0.52em;
    stroke-width: 1.8;
  }
</style>
