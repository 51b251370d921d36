// Asks one prompt in a terminal.
import * as clack from '@clack/prompts';
import { wrapAnsi } from 'fast-wrap-ansi';
import { answerText } from '../../engine/answers.ts';
import type { Option } from '../../engine/contract/question.ts';
import type { Prompt } from '../../engine/prompt.ts';
import type { PromptOdds } from '../../odds/prompt.ts';
import { Refusal } from '../../validation/refusal.ts';
import { bold, dim, safe, styled } from '../output.ts';
import { backgroundLines, isAboutFaces, optionHint } from './prompt-text.ts';

/** What a player can do in place of answering. */
export type Escape = 'undo' | 'auto' | 'fresh' | 'quit';
/** No value means "roll for me" or "take the suggestion". */
export type Reply = { value: string | undefined } | Escape;

export interface Asking {
  prompt: Prompt;
  odds: PromptOdds;
  escapes: readonly Escape[];
  /** Throws a Refusal for an answer that will not do. */
  check(typed: string): void;
}

const LABELS: Record<Escape, string> = {
  undo: 'Undo the last entry',
  auto: 'Finish with suggestions',
  fresh: 'Fresh dice',
  quit: 'Stop for now',
};
const KEYS: Record<Escape, string> = { undo: 'u undo', auto: 'a auto-finish', fresh: 'f fresh dice', quit: 'q quit' };

/** Safe, styled text that breaks between words and clears clack's margin. */
export function fitted(lines: readonly string[]): string {
  return wrapAnsi(styled(lines.join('\n')), Math.max(20, (process.stdout.columns || 80) - 4), { trim: false }).replace(
    /\n (?=\D)/g,
    '\n',
  );
}

/** The value of a clack prompt. Ctrl-C ends the command with nothing written. */
export function given<T>(reply: T): Exclude<T, symbol> {
  if (clack.isCancel(reply)) throw new Refusal('stopped. Nothing was written.');
  return reply as Exclude<T, symbol>;
}

/** Runs a check as clack wants it: a message for a refusal, and nothing otherwise. */
export function complaint(check: () => unknown): string | undefined {
  try {
    check();
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return safe(error.message);
    throw error;
  }
}

/** Lets "1 3" and "2=2" stand for the options as they are numbered on screen. */
export function byNumber(prompt: Prompt, typed: string): string {
  const options = prompt.options ?? [];
  const words = typed.trim().split(/[\s,]+/);
  if (isAboutFaces(prompt) || !words.every((word) => /^\d+(=\d+)?$/.test(word))) return typed;
  return words.map((word) => word.replace(/^\d+/, (number) => options[Number(number) - 1]?.id ?? number)).join(', ');
}

export function numbered(prompt: Prompt, odds: PromptOdds): string[] {
  if (isAboutFaces(prompt)) return [];
  return (prompt.options ?? []).map(
    (option, i) => `${String(i + 1).padStart(2)} ${option.label}  ${dim(optionHint(option, odds))}`,
  );
}

function howToAnswer(prompt: Prompt): string {
  if (prompt.suggested === undefined)
    return `Type the face${prompt.dice === 1 ? '' : 's'}${prompt.sides ? ` (1 to ${prompt.sides})` : ''}, or Enter to roll`;
  const example =
    prompt.choice === 'allocation'
      ? 'numbers or names, as in 1=2 3=1'
      : isAboutFaces(prompt)
        ? 'your own'
        : 'numbers or names';
  return `Enter takes ${answerText(prompt, prompt.suggested)}, or type ${example}`;
}

async function askByTyping({ prompt, odds, escapes, check }: Asking): Promise<Reply> {
  const offered = escapes.filter((each) => each !== 'fresh' || prompt.kind === 'roll');
  const escapeFor = (typed: string): Escape | undefined =>
    offered.find((each) => [each, each[0]].includes(typed.trim().toLowerCase()));
  clack.log.message(fitted([bold(prompt.text), ...backgroundLines(prompt, odds).map(dim), ...numbered(prompt, odds)]));
  const reply = await clack.text({
    message: styled(`${howToAnswer(prompt)} ${dim(`(${offered.map((each) => KEYS[each]).join(', ')})`)}`),
    validate: (typed = '') =>
      typed.trim() === '' || escapeFor(typed) ? undefined : complaint(() => check(byNumber(prompt, typed))),
  });
  if (clack.isCancel(reply)) return 'quit';
  return escapeFor(reply) ?? { value: reply.trim() === '' ? undefined : byNumber(prompt, reply) };
}

async function askInGroup({ prompt, odds }: Asking, group: string): Promise<string | undefined> {
  const open = (prompt.options ?? []).filter((option) => option.group === group);
  const reply = await clack.autocomplete({
    message: safe(`${group}: type to search`),
    maxItems: 12,
    options: [
      ...open.map((option) => ({
        value: option.id,
        label: safe(`${option.label}  ${optionHint(option, odds)}`.trim()),
      })),
      { value: '', label: 'Back' },
    ],
  });
  return clack.isCancel(reply) || !reply ? undefined : reply;
}

async function askFromMenu(asking: Asking): Promise<Reply> {
  const { prompt, odds, escapes } = asking;
  const options = prompt.options ?? [];
  const folded = ({ id, group }: Option): boolean =>
    options.length > 12 && group !== undefined && id !== prompt.suggested;
  const groups = [...new Set(options.filter(folded).flatMap(({ group }) => group ?? []))];
  type Item = Reply | { group: string };
  const direct = options
    .filter((option) => !folded(option))
    .map((option) => {
      const suggested = option.id === prompt.suggested;
      const label = styled(`${option.label}${suggested ? ' (suggested)' : ''}  ${dim(optionHint(option, odds))}`);
      return { value: { value: suggested ? undefined : option.id } as Item, label, suggested };
    });
  clack.log.message(fitted([bold(prompt.text), ...backgroundLines(prompt, odds).map(dim)]));
  for (;;) {
    const reply = await clack.select<Item>({
      message: 'Choose',
      initialValue: direct.find((item) => item.suggested)?.value,
      options: [
        ...direct,
        ...groups.map((group) => ({ value: { group }, label: `${safe(group)}…` })),
        ...escapes.filter((each) => each !== 'fresh').map((each) => ({ value: each, label: `(${LABELS[each]})` })),
      ],
    });
    if (clack.isCancel(reply)) return 'quit';
    if (typeof reply === 'string' || 'value' in reply) return reply;
    const value = await askInGroup(asking, reply.group);
    if (value !== undefined) return { value };
  }
}

export function ask(asking: Asking): Promise<Reply> {
  return asking.prompt.choice === 'one' ? askFromMenu(asking) : askByTyping(asking);
}
