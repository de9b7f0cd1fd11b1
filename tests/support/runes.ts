/** Node, with Svelte compiled as for a browser: its server build has no reactivity to test. */
export default { name: 'runes', viteEnvironment: 'client', setup: () => ({ teardown() {} }) };
