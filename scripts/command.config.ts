import { defineConfig } from 'vite';

/** Bundles the `hangman` command with what it imports, so that the package has no dependencies. */
export default defineConfig({
  publicDir: false,
  logLevel: 'warn',
  ssr: { noExternal: true },
  build: {
    ssr: 'src/cli/hangman.ts',
    outDir: 'dist',
    emptyOutDir: false,
    rolldownOptions: { output: { banner: '#!/usr/bin/env node' } }
  }
});
