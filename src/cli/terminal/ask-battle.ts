// Builds a battle report by asking.

import * as clack from '@clack/prompts';
import { type BattleFields, battleForm } from '../../commands/battle-form.ts';
import { readAnswer } from '../../engine/answers.ts';
import type { Prompt } from '../../engine/prompt.ts';
import type { Result } from '../../roster/model.ts';
import type { BattleReport, FighterReport, SideReport } from '../../roster/report.ts';
import type { Ruleset } from '../../rules/schema.ts';
import { tally } from '../../text/words.ts';
import { readDate } from '../../validation/dates.ts';
import { LIMITS } from '../../validation/limits.ts';
import { Refusal } from '../../validation/refusal.ts';
import type { OpenBattle } from '../../views/open-battles.ts';
import type { FighterView, Rosters, WarbandView } from '../../views/roster.ts';
import { safe } from '../output.ts';
import { byNumber, complaint, fitted, given } from './ask.ts';

async function tick(
  message: string,
  fighters: readonly FighterView[],
  ticked: readonly FighterView[] = [],
): Promise<FighterView[]> {
  if (fighters.length === 0) return [];
  const options = fighters.map((fighter) => ({
    value: fighter.id,
    label: safe(fighter.name),
    hint: safe(fighter.absence ?? fighter.unit),
  }));
  const ids = given(
    await clack.multiselect({
      message: safe(message),
      options,
      initialValues: ticked.map(({ id }) => id),
      required: false,
    }),
  );
  return fighters.filter(({ id }) => ids.includes(id));
}

/** Asks for counts by fighter, typed as "Voss=2 Maren" or by the numbers listed. */
async function countBy(message: string, fighters: readonly FighterView[]): Promise<Map<string, number>> {
  const prompt = {
    choice: 'allocation',
    min: 0,
    options: fighters.map(({ name }) => ({ id: name, label: name })),
  } as Prompt;
  const read = (typed: string): string[] => [readAnswer(prompt, byNumber(prompt, typed))].flat().map(String);
  const typed = given(
    await clack.text({
      message: safe(message),
      placeholder: 'nobody',
      validate: (text = '') => complaint(() => read(text)),
    }),
  );
  return tally(read(typed));
}

async function askNumber(message: string, most: number = LIMITS.dice): Promise<number> {
  const validate = (typed = ''): string | undefined =>
    /^\d*$/.test(typed.trim()) && Number(typed) <= most ? undefined : 'Give a whole number.';
  return Number(given(await clack.text({ message: safe(message), placeholder: '0', defaultValue: '0', validate })));
}

async function askSide(form: BattleFields, warband: WarbandView, result: Result): Promise<SideReport> {
  const roster = warband.fighters.filter((fighter) => fighter.status === 'active');
  clack.log.step(safe(warband.name));
  const fielded = await tick(
    'Who fought?',
    roster,
    roster.filter((fighter) => !fighter.benched),
  );
  const told = new Map<string, FighterReport>();
  const tell = (name: string, news: FighterReport): unknown => told.set(name, { ...told.get(name), ...news });
  const out = await tick('Who was taken out of action?', fielded);
  for (const { name } of out) tell(name, { outOfAction: true });
  if (!form.fates) for (const { name } of await tick('Which of them died?', out)) tell(name, { died: true });

  const counts = [...(form.deeds ? [{ name: 'deeds', about: 'Glorious Deeds' }] : []), ...form.feats];
  if (fielded.length > 0 && counts.length > 0) {
    const numbers = fielded.map(({ name }, i) => `${i + 1}\u00a0${name}`).join(' · ');
    clack.log.message(fitted([numbers, 'Give names or numbers, with = for more than one, as in 1=2 3']));
    for (const { name: feat, about } of counts)
      for (const [name, count] of await countBy(about, fielded)) tell(name, { [feat]: count });
  }
  return {
    warband: warband.name,
    result,
    fielded: fielded.map(({ name }) => name),
    fighters: Object.fromEntries(told),
    deeds: form.deeds ? await askNumber('Other Glorious Deeds, by the warband as a whole') : 0,
    leaderDeeds: form.leaderDeeds ? await askNumber('Further warband deeds of the kind that earns the leader XP') : 0,
    ...(form.victoryPoints && { victoryPoints: await askNumber("The scenario's victory points") }),
  };
}

/** The warband whose side alone is asked for, and a battle that waits for it. */
export interface Half {
  id: string;
  awaited: OpenBattle | undefined;
}

export async function askBattle(rules: Ruleset, { warbands }: Rosters, half?: Half): Promise<BattleReport> {
  const playing = warbands.filter((warband) => !warband.withdrawn);
  if (playing.length === 0) throw new Refusal('there are no warbands yet. Add one with "warledger add".');
  const options = playing.map((warband) => ({ value: warband.id, label: safe(warband.name) }));
  clack.intro('Record a battle');
  const { filed = [], awaiting = [], date: filedOn } = half?.awaited ?? {};
  if (half?.awaited) clack.log.info(safe(`${half.awaited.text}.`));
  const named = [half?.id, ...[...filed, ...awaiting].map(({ warbandId }) => warbandId)];
  const initialValues = playing.map(({ id }) => id).filter((id) => playing.length === 2 || named.includes(id));
  const ids =
    playing.length === 1
      ? [playing[0]?.id]
      : given(
          await clack.multiselect({
            message: 'Which warbands fought? (just one, against an outsider)',
            options,
            initialValues,
          }),
        );
  const fought = playing.filter(({ id }) => ids.includes(id));
  const opponent =
    fought.length === 1 ? given(await clack.text({ message: 'Against whom?', placeholder: 'optional' })).trim() : '';
  const form = battleForm(rules);
  const value =
    fought.length === 1 && form.outsiderValue
      ? await askNumber('What was their force worth? (0 if not known)', LIMITS.number)
      : 0;
  const outsider = fought.length === 1 ? [{ value: ':outsider', label: safe(opponent || 'The opponent') }] : [];
  const winner = given(
    await clack.select({
      message: 'Who won?',
      options: [
        ...options.filter(({ value }) => ids.includes(value)),
        ...outsider,
        { value: ':draw', label: 'A draw' },
      ],
    }),
  );
  const scenario = given(await clack.text({ message: 'Scenario', placeholder: 'optional' })).trim();
  const today = filedOn ?? new Date().toLocaleDateString('sv');
  const date = given(
    await clack.text({
      message: 'Date',
      placeholder: today,
      defaultValue: today,
      validate: (typed) => (typed ? complaint(() => readDate(typed)) : undefined),
    }),
  );
  const sides: SideReport[] = [];
  for (const warband of fought) {
    const result = winner === ':draw' ? 'draw' : winner === warband.id ? 'win' : 'loss';
    sides.push(
      half && half.id !== warband.id ? { warband: warband.name, result } : await askSide(form, warband, result),
    );
  }
  clack.outro(half ? 'That is your half of the report.' : 'That is the whole report.');
  return {
    date,
    sides,
    ...(scenario && { scenario }),
    ...(value > 0 ? { opponent: { name: opponent || 'An outsider', value } } : opponent && { opponent }),
  };
}
