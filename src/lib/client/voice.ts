/** Only a voice on the device: a network voice would send the word to a third party. */
function englishVoice(): SpeechSynthesisVoice | undefined {
  const voices = speechSynthesis
    .getVoices()
    .filter((voice) => voice.localService !== false && /^en\b/.test(voice.lang.replace('_', '-')));
  const american = voices.filter((voice) => /US$/.test(voice.lang));
  return american.find((voice) => voice.default) ?? american[0] ?? voices[0];
}

/** Voices arrive late in some browsers. Returns a function that stops watching. */
export function watchVoice(report: (hasVoice: boolean) => void): () => void {
  if (!window.speechSynthesis) return () => {};
  const check = (): void => report(englishVoice() !== undefined);
  check();
  speechSynthesis.addEventListener?.('voiceschanged', check);
  return () => speechSynthesis.removeEventListener?.('voiceschanged', check);
}

export function say(word: string): void {
  const utterance = new SpeechSynthesisUtterance(word);
  const voice = englishVoice();
  utterance.lang = voice?.lang ?? 'en-US';
  utterance.rate = 0.85;
  if (voice instanceof SpeechSynthesisVoice) utterance.voice = voice;
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}
