declare module 'popular-english-words' {
  export const words: { getAll(): string[] };
}
