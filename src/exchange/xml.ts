import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { isRecord } from '../validation/data.ts';
import { LIMITS } from '../validation/limits.ts';
import { Refusal } from '../validation/refusal.ts';
import { lineAt } from './text.ts';

/** An element: its attributes, its text under "#text", and a list under the name of each kind of child. */
export type XmlElement = Record<string, unknown>;

const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

function unescaped(_name: string, text: string): string {
  return text.replace(
    /&(?:(amp|lt|gt|quot|apos)|#(\d{1,7}|x[\da-fA-F]{1,6}));/g,
    (whole, name?: string, code?: string) => {
      const point = Number(`0${code}`);
      return name ? (ENTITIES[name] ?? whole) : point <= 0x10ffff ? String.fromCodePoint(point) : whole;
    },
  );
}

/** Every value stays text, and no entity that the file defines is expanded. */
export function readXml(text: string): XmlElement {
  const definition = /<!(DOCTYPE|ENTITY)/i.exec(text);
  if (definition)
    throw new Refusal(
      `line ${lineAt(text, definition.index)}: XML with a DOCTYPE or entities of its own is not read. Remove them.`,
    );
  let tags = 0;
  for (let i = text.indexOf('<'); i >= 0; i = text.indexOf('<', i + 1))
    if (++tags > LIMITS.values) throw new Refusal(`holds more XML tags than the limit of ${LIMITS.values}.`);
  const valid = XMLValidator.validate(text.trimStart());
  if (valid !== true) throw new Refusal(`line ${valid.err.line}: the XML is broken. ${valid.err.msg.slice(0, 160)}`);
  try {
    return new XMLParser({
      ignoreAttributes: false,
      attributeNamePrefix: '',
      removeNSPrefix: true,
      parseTagValue: false,
      trimValues: false,
      alwaysCreateTextNode: true,
      processEntities: false,
      tagValueProcessor: unescaped,
      attributeValueProcessor: unescaped,
      maxNestedTags: LIMITS.nesting,
      isArray: (_name, _path, _leaf, isAttribute) => !isAttribute,
    }).parse(text);
  } catch (error) {
    const cause = error instanceof Error ? error.message : '';
    throw new Refusal(
      /nested/i.test(cause)
        ? `is nested deeper than the limit of ${LIMITS.nesting} levels.`
        : `the XML is broken. ${cause.slice(0, 160)}`,
    );
  }
}

/** The elements at the end of a path of names. */
export function elements(from: XmlElement, ...path: string[]): XmlElement[] {
  return path.reduce((found, name) => found.flatMap((element) => [element[name]].flat().filter(isRecord)), [from]);
}

/** An attribute, or the element's own text. */
export function textOf(element: XmlElement | undefined, attribute = '#text'): string {
  const value = element?.[attribute];
  return typeof value === 'string' ? value : '';
}
