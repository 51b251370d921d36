// The commands that move the head of the line of play.
import type { Campaign } from '../../history/campaign.ts';
import { Refusal } from '../../validation/refusal.ts';
import { openCampaign } from '../open.ts';
import { dim, show } from '../output.ts';

function where({ branch, length }: Campaign): { branch: string; entries: number } {
  return { branch, entries: length };
}

export async function undo(file: string, count: number, options: { warband?: string; json?: boolean }): Promise<void> {
  const campaign = await openCampaign(file);
  const undone = await campaign.undo({ count, warband: options.warband });
  show(options, { undone, ...where(campaign) }, () =>
    [
      ...undone.map((text) => `Undid ${text}`),
      ...(count > 1 ? [dim(`That is ${count} steps. To bring them back: warledger redo ${file} ${count}`)] : []),
    ].join('\n'),
  );
}

export async function redo(file: string, count: number, options: { json?: boolean }): Promise<void> {
  const campaign = await openCampaign(file);
  const redone = await campaign.redo({ count });
  show(options, { redone, ...where(campaign) }, () => redone.map((text) => `Redid ${text}`).join('\n'));
}

export async function branch(
  file: string,
  name: string | undefined,
  options: { at?: string; json?: boolean },
): Promise<void> {
  const campaign = await openCampaign(file);
  if (name === undefined) {
    if (options.at !== undefined) throw new Refusal('--at needs a name for the new branch.');
    const { table } = await import('../terminal/table.ts');
    const branches = campaign.branches();
    const rows = branches.map((each) => [
      `${each.current ? '*' : ' '} ${each.name}`,
      each.entries,
      each.automatic ? 'kept from an undo, amendment or merge' : '',
    ]);
    return show(options, { branches }, () => table(['  Branch', 'Entries', ''], rows));
  }
  const left = campaign.branch;
  await campaign.startBranch(name, options);
  show(
    options,
    where(campaign),
    () =>
      `Now on the new branch ${campaign.branch}, after entry ${campaign.length}.\n${dim(`Go back with: warledger switch ${file} ${left}`)}`,
  );
}

export async function switchBranch(file: string, name: string, options: { json?: boolean }): Promise<void> {
  const campaign = await openCampaign(file);
  await campaign.switchBranch(name);
  show(options, where(campaign), () => `Now on ${campaign.branch}, after entry ${campaign.length}.`);
}
