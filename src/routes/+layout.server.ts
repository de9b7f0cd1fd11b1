// Here rather than in +layout.ts, which every page would have to download.
export const prerender = true;
