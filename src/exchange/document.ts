// YAML and JSON files, however they were saved.
import { stripComments, visit as visitJson } from 'jsonc-parser';
import { Composer, type CST, type Document, isScalar, Lexer, Parser, type Scalar, visit } from 'yaml';
import { sameData } from '../validation/data.ts';
import { LIMITS } from '../validation/limits.ts';
import { Refusal } from '../validation/refusal.ts';
import { checkShape } from '../validation/validate.ts';
import { checkSize, decodeText, lineAt, type Warn } from './text.ts';

/** YAML parses some hundred times slower than JSON, so it has a lower limit. */
const YAML_BYTES = 2 ** 20;
const ALIASES = 1000;

const ADVICE: Record<string, string> = {
  BLOCK_AS_IMPLICIT_KEY:
    'a value holds ": ", or a line is indented wrongly. Put the value in quotes, or line the keys up.',
  MULTILINE_IMPLICIT_KEY: 'this is not "key: value". Look for a missing colon, or a missing space after it.',
  TAB_AS_INDENT: 'tabs and spaces are mixed in the indentation. Use spaces.',
};

function refuse(text: string, offset: number, cause: string): never {
  throw new Refusal(`line ${lineAt(text, offset)}: ${cause}`);
}

const tooDeep = `is nested deeper than the limit of ${LIMITS.nesting} levels.`;
const twice = (key: string): string => `"${key}" is given twice. Keep one.`;

/** What JSON.parse lets through: nesting without end, and two equal keys, of which it keeps the last. */
function checkJson(text: string): void {
  const open: Set<string>[] = [];
  const begin = (offset: number): undefined => {
    if (open.push(new Set()) > LIMITS.nesting) refuse(text, offset, tooDeep);
  };
  visitJson(text, {
    onObjectBegin: begin,
    onArrayBegin: begin,
    onObjectEnd: () => open.pop(),
    onArrayEnd: () => open.pop(),
    onObjectProperty(key, offset) {
      if (open.at(-1)?.has(key)) refuse(text, offset, twice(key));
      open.at(-1)?.add(key);
    },
    onError() {
      throw new SyntaxError('not JSON');
    },
  });
}

/** Undefined for text that is not strict JSON. */
function parseJson(text: string): unknown {
  if (!/^\s*[{[]/.test(text)) return undefined;
  try {
    checkJson(text);
    return JSON.parse(text);
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}

function* tokensOf(text: string): Generator<CST.Token> {
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    if (parser.stack.length > LIMITS.nesting + 2) refuse(text, parser.offset, tooDeep);
  }
  yield* parser.end();
}

/**
 * Leaves as text what YAML would change: a fighter called 007 or 1.10, or "1.000" meant as a thousand.
 * Where a number is wanted, the field's schema reads it as one.
 */
function keepAsTyped(scalar: Scalar): void {
  const { value, source = '', type } = scalar;
  if (typeof value === 'number' && String(value) !== source) scalar.value = source;
  // A word processor curls the quotes round a value.
  if (typeof value === 'string' && type === 'PLAIN') scalar.value = value.replace(/^“([^“”]*)”$|^‘([^‘’]*)’$/, '$1$2');
}

function dataOf(document: Document.Parsed, text: string): unknown {
  const [fault] = [...document.errors, ...document.warnings.filter(({ code }) => code === 'TAG_RESOLVE_FAILED')];
  if (fault) refuse(text, fault.pos[0], ADVICE[fault.code] ?? `this is not valid YAML or JSON. ${fault.message}.`);
  const anchors = new Set<string | undefined>();
  let aliases = 0;
  visit(document, {
    Value(_, node) {
      anchors.add(node.anchor);
    },
    Scalar(_, scalar) {
      anchors.add(scalar.anchor);
      keepAsTyped(scalar);
    },
    Alias(_, { source, range }) {
      if (!anchors.has(source))
        refuse(text, range?.[0] ?? 0, `"*${source.slice(0, 60)}" refers to nothing. If it is text, put it in quotes.`);
      if (++aliases > ALIASES) refuse(text, range?.[0] ?? 0, `there are more aliases than the limit of ${ALIASES}.`);
    },
    Map(_, map) {
      anchors.add(map.anchor);
      const keys = new Set<string>();
      for (const { key } of map.items) {
        if (!isScalar(key)) refuse(text, map.range?.[0] ?? 0, 'a key should be plain text. Put it in quotes.');
        const name = key.source ?? '';
        if (keys.has(name)) refuse(text, key.range?.[0] ?? 0, twice(name));
        keys.add(name);
        if (typeof key.value !== 'symbol') key.value = name;
      }
    },
  });
  try {
    return document.toJS({ maxAliasCount: ALIASES + 1 });
  } catch (error) {
    if (error instanceof ReferenceError || error instanceof RangeError)
      throw new Refusal(`its aliases expand past the limit of ${ALIASES} copies.`);
    throw new Refusal(`this is not valid YAML. ${error instanceof Error ? error.message : error}.`);
  }
}

function parseYaml(text: string): unknown {
  const composer = new Composer({ uniqueKeys: false, merge: true, schema: 'core', resolveKnownTags: false });
  const documents = [...composer.compose(tokensOf(text))]
    .map((each) => dataOf(each, text))
    .filter((data) => data !== null);
  if (documents.length === 0) throw new Refusal('the file is empty.');
  return documents.length === 1 ? documents[0] : documents;
}

/** YAML forbids indenting with tabs. Such a file is read if every usual tab width that fits gives the same data. */
function parseTabbed(text: string): unknown {
  const readings: unknown[] = [];
  let refusal: unknown;
  for (const width of [2, 4, 8]) {
    try {
      const data = parseYaml(text.replace(/^[ \t]+/gm, (indent) => indent.replaceAll('\t', ' '.repeat(width))));
      checkShape(data);
      readings.push(data);
    } catch (error) {
      refusal ??= error;
    }
  }
  const tab = text.search(/^ *\t/m);
  if (readings.length === 0 && refusal instanceof Refusal && /^ +[^\s#]/m.test(text))
    refusal.message += ` Line ${lineAt(text, tab)} is indented with a tab, and others with spaces: use spaces throughout.`;
  if (readings.length === 0) throw refusal;
  if (readings.every((data) => sameData(data, readings[0]))) return readings[0];
  return refuse(text, tab, ADVICE.TAB_AS_INDENT ?? '');
}

/** Mends what editors and chat programs do to a file, keeping every line in its place. */
function mended(written: string): string {
  const text = written.replace(/[\u00a0\u202f]/g, ' ');
  if (!/^\s*(\/[/*]|[{[]\s*[{"“/])/.test(text)) return text;
  const straight = text.includes('"') ? text : text.replace(/[“”]/g, '"');
  return stripComments(straight, ' ');
}

/** The data in YAML or JSON text. Several YAML documents come back as a list. */
export function parseDocument(written: string): unknown {
  let data = parseJson(written);
  if (data === undefined) {
    checkSize(written.length, YAML_BYTES, ' for YAML, and is not valid JSON');
    const text = mended(written);
    data = parseJson(text) ?? (/^ *\t/m.test(text) ? parseTabbed(text) : parseYaml(text));
  }
  checkShape(data);
  return data;
}

/** The data in a YAML or JSON file. */
export function readDocument(bytes: Uint8Array, warn?: Warn): unknown {
  return parseDocument(decodeText(bytes, warn));
}
