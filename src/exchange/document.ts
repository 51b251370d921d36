import { parseDocument } from 'yaml';
import { Refusal } from '../input/refusal.ts';

/** The data in a YAML or JSON file. */
export function readDocument(bytes: Uint8Array): unknown {
  const document = parseDocument(new TextDecoder().decode(bytes));
  const [error] = document.errors;
  if (error) throw new Refusal(error.message);
  return document.toJS();
}
