import { test as base, expect } from '@playwright/test';
import { startServer } from '../../scripts/servedHost.ts';
import { startStaticHost } from '../../scripts/staticHost.ts';

/** The static build is always tested below a sub-path, which is the harder case. */
export const test = base.extend<{ guard: undefined }, { site: string }>({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
    async ({}, use, { project }) => {
      const host =
        project.name === 'served'
          ? await startServer('dist/hangman.js')
          : await startStaticHost({ base: '/Hangman' });
      await use(host.url);
      await host.close();
    },
    { scope: 'worker' }
  ],

  baseURL: ({ site }, use) => use(`${site}/`),

  // Every test also proves that nothing threw, broke the security policy or left this machine.
  guard: [
    async ({ context }, use) => {
      const faults = [];
      context.on('weberror', (error) => faults.push(error.error().stack));
      context.on('console', (message) => {
        if (/Content.Security.Policy/i.test(message.text())) faults.push(message.text());
      });
      context.on('request', (request) => {
        if (!/^(blob:)?http:\/\/(127\.0\.0\.1|localhost|school\.test)[:/]/.test(request.url()))
          faults.push(request.url());
      });
      await use(undefined);
      expect(faults).toEqual([]);
    },
    { auto: true }
  ]
});

export { expect };
