import { LIMITS } from '#lib/rules/limits.ts';
import { Refusal, type ReadProblem } from '../source.ts';

export function parseXml(text: string, damaged: ReadProblem): Element {
  // Each element costs the browser some hundred bytes, however short it is written.
  const elements = text.split(/<[^/]/, LIMITS.listXmlElements + 1).length;
  if (elements > LIMITS.listXmlElements) throw new Refusal('too-many-elements');
  const document = new DOMParser().parseFromString(text.trimStart(), 'application/xml');
  if (document.querySelector('parsererror')) throw new Refusal(damaged);
  return document.documentElement;
}

/** The outermost elements with one of these names, whatever their namespace. */
export function find(root: Element | undefined, names: string[], found: Element[] = []): Element[] {
  for (let child = root?.firstElementChild; child; child = child.nextElementSibling) {
    if (names.includes(child.localName)) found.push(child);
    else find(child, names, found);
  }
  return found;
}
