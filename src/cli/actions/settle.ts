import type { Ruling } from '../../history/revise/settle.ts';
import type { Result } from '../../roster/model.ts';
import { Refusal } from '../../validation/refusal.ts';
import type { OpenBattle } from '../../views/open-battles.ts';
import { openCampaign } from '../open.ts';
import { safe, show } from '../output.ts';
import { openBattlesText } from '../terminal/open-battles-text.ts';
import { mayAsk, type RevisionOptions, settleRevision } from '../terminal/settle-revision.ts';

type SettleOptions = RevisionOptions & { winner?: string; draw?: boolean; result?: string[] };

function resultsFrom(typed: readonly string[]): Record<string, Result> {
  return Object.fromEntries(
    typed.map((each) => {
      const [, warband, result] = /^(.+)=\s*(\w+)$/.exec(each.trim()) ?? [];
      if (!warband || !result) throw new Refusal(`--result ${each}: give a warband, then = and its result.`);
      return [warband, result.toLowerCase() as Result];
    }),
  );
}

async function askRuling({ text, filed }: OpenBattle): Promise<Ruling> {
  const [{ select }, { given }] = await Promise.all([import('@clack/prompts'), import('../terminal/ask.ts')]);
  const options: { value: Ruling; label: string }[] = [
    ...filed.map(({ warband }) => ({ value: { winner: warband }, label: safe(`${warband} won`) })),
    { value: { draw: true }, label: 'It was a draw' },
    {
      value: { results: Object.fromEntries(filed.map(({ warband, result }) => [warband, result])) },
      label: 'Each result stands as filed',
    },
  ];
  return given(await select({ message: safe(`${text}. What happened?`), options }));
}

export async function settle(file: string, n: number | undefined, options: SettleOptions): Promise<void> {
  const campaign = await openCampaign(file);
  const { winner, draw, result } = options;
  const openBattles = campaign.openBattles();
  const disputes = openBattles.filter(({ dispute }) => dispute);
  const ruled = winner !== undefined || draw || result;
  if (n === undefined && !ruled)
    return show(
      options,
      { openBattles },
      () => openBattlesText(openBattles, file).join('\n\n') || 'No battle is disputed or lacks a half.',
    );
  const entry = n ?? (disputes.length === 1 ? disputes[0]?.filed[0]?.n : undefined);
  if (entry === undefined)
    throw new Refusal(
      disputes.length === 0
        ? 'no battle is in dispute.'
        : `${disputes.length} battles are in dispute. Give the entry's number, which "settle" alone lists.`,
    );
  const battle = disputes.find(({ filed }) => filed.some((side) => side.n === entry));
  const ruling =
    !ruled && battle?.dispute?.about === 'result' && mayAsk(options)
      ? await askRuling(battle)
      : { winner, draw, results: resultsFrom(result ?? []) };
  await settleRevision(campaign, campaign.settle(entry, ruling), options);
}
