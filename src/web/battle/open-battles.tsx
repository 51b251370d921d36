import type { ReactNode } from 'preact/compat';
import { onDemand } from '../shell/on-demand.tsx';
import { useDialog } from '../shell/route.ts';
import { useTable } from '../shell/table.ts';

const SettleDialog = onDemand(async () => (await import('./settle-dialog.tsx')).SettleDialog, null);

/** The battles that are disputed or lack a half, each with the way on. */
export function OpenBattles(): ReactNode {
  const { campaign, link, organises, mine } = useTable();
  const settle = useDialog('settle');
  const battles = campaign.openBattles();
  const settling = battles.find(({ id, dispute }) => dispute && id === settle.about);
  return (
    <>
      {battles.map((battle) => (
        <section className="card stack tight" key={battle.id} aria-label={battle.dispute ? 'Dispute' : 'Half a report'}>
          <p className={battle.dispute ? 'caution' : 'muted'}>{battle.text}.</p>
          <div className="row">
            {battle.dispute && organises && (
              <button type="button" onClick={() => settle.open(battle.id)}>
                Settle
              </button>
            )}
            {battle.awaiting
              .filter(({ warbandId }) => organises || mine.includes(warbandId))
              .map(({ warband, warbandId }) => (
                <a className="button" key={warbandId} href={link('battle', warbandId)}>
                  File for {warband}
                </a>
              ))}
          </div>
        </section>
      ))}
      {settling && <SettleDialog battle={settling} onClose={settle.close} />}
    </>
  );
}
