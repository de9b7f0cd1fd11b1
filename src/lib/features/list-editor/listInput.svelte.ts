import { choose } from './choosing.ts';
import type { OpenedFile } from './reader/formats/file.ts';
import { sourceOfPaste } from './reader/formats/text.ts';
import type { Choices } from './reader/read.ts';
import { asName, readList, type ListReading } from './readList.ts';

interface ChosenFile extends OpenedFile {
  name: string;
  /** How it reads with nothing chosen. */
  guess: ListReading;
}

/** An edit leaves this much of a text's start or its end as it was. Another list does not. */
const SAME_CHARACTERS = 8;

export function readFile(
  { name, open }: Omit<ChosenFile, 'guess'>,
  choices: Choices = {}
): ListReading {
  const reading = readList(() => open(choices.encoding), choices);
  return { ...reading, name: reading.name || asName(name.replace(/\.\w{1,5}$/, '')) };
}

/** The text or the file that is being read, and how. It can change without touching the list's rows. */
export class ListInput {
  text = $state('');
  /** While there is a file, the box holds nothing that can be read. */
  file: ChosenFile | undefined = $state.raw();
  /** The list's line that it follows, once it is being read again around changed rows. */
  startsAfter: number | undefined = $state();
  #choices: Choices = $state.raw({});

  readonly #ofText: ListReading | undefined = $derived(
    this.text.trim()
      ? readList(() => sourceOfPaste(this.text), this.file ? {} : this.#choices)
      : undefined
  );

  /** Why the text in the box cannot be read. */
  readonly problem = $derived(this.#ofText?.problem);
  readonly reading: ListReading | undefined = $derived.by(() => {
    if (!this.file) return this.#ofText;
    return Object.keys(this.#choices).length ? readFile(this.file, this.#choices) : this.file.guess;
  });

  /** These two can be changed even where a wrong one leaves nothing to read. */
  readonly encoding: string | undefined = $derived(this.#choices.encoding ?? this.file?.encoding);
  readonly separator = $derived(this.reading?.layout?.separator ?? this.#choices.separator);
  readonly hasChoices = $derived(
    Boolean(this.reading?.layout ?? this.encoding) || this.separator !== undefined
  );

  type(text: string): void {
    const isEdit =
      text.startsWith(this.text.slice(0, SAME_CHARACTERS)) ||
      text.endsWith(this.text.slice(-SAME_CHARACTERS));
    if (!isEdit) [this.#choices, this.startsAfter] = [{}, undefined];
    this.text = text;
  }

  choose(change: Choices): void {
    this.#choices = choose(this.#choices, change, this.reading?.layout);
  }

  /** Text that could not be read stays, to be mended. */
  clear(): void {
    if (!this.problem) this.text = '';
    this.file = undefined;
    this.#choices = {};
    this.startsAfter = undefined;
  }
}
