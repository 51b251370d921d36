// One tap can write many answers, as Finish does, so one tap takes them all back.
import type { Campaign } from '../../history/campaign.ts';
import { keepUndone } from '../battle/undone.ts';
import { notify } from './notices.tsx';
import { go } from './route.ts';
import type { Table } from './table.ts';

const told = (verb: string, steps: readonly string[]): string[] => [
  `${verb} ${steps.length > 1 ? `${steps.length} rolls and choices` : steps.join()}`,
];

export async function undoTap(campaign: Campaign, warband: string): Promise<void> {
  const whole = campaign.wholeCommand('undo', { answersOnly: true });
  const own = campaign
    .log()
    .slice(-whole)
    .every((entry) => entry.warband === warband);
  notify('news', told('Undid', await campaign.undo({ count: own ? whole : 1, warband })));
}

export async function redoTap(campaign: Campaign): Promise<void> {
  notify('news', told('Redid', await campaign.redo({ count: campaign.wholeCommand('redo', { answersOnly: true }) })));
}

/** In a shared campaign, a player's undo finds their own latest entry. An undone battle goes back to its form. */
export async function undoLast(table: Table, campaign: Campaign): Promise<void> {
  const { last } = campaign.position();
  const before = last?.input.type === 'battle' && campaign.position(last.n - 1);
  const steps = await campaign.undo(
    table.organises ? { count: campaign.wholeCommand('undo', { answersOnly: true }) } : {},
  );
  if (!before || !steps[0]?.startsWith(`entry ${last.n}:`)) return notify('news', told('Undid', steps));
  keepUndone(table, before, last);
  notify('news', told('Undid', steps), { label: 'Edit the report', act: () => go(table.link('battle')) });
}
