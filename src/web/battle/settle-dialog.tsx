import { type ReactNode, useLayoutEffect, useState } from 'preact/compat';
import type { Ruling } from '../../history/revise/settle.ts';
import { listed } from '../../text/words.ts';
import type { OpenBattle } from '../../views/open-battles.ts';
import { Dialog } from '../controls/dialog.tsx';
import { dismiss } from '../shell/notices.tsx';
import { Correction, RevisionPreview } from '../timeline/revision-preview.tsx';
import { useRevision } from '../timeline/use-revision.ts';

type Choice = [label: string, ruling: Ruling];

function rulings({ filed, awaiting, dispute }: OpenBattle): Choice[] {
  if (dispute?.about === 'value') return [['Count each force as its own side filed it', {}]];
  const asFiled = { results: Object.fromEntries(filed.map((side) => [side.warband, side.result])) };
  const winners = filed.flatMap(({ warband, result }) => (result === 'win' ? warband : []));
  const others: Choice[] = [
    ...filed.map(({ warband }): Choice => [`${warband} won`, { winner: warband }]),
    ['It was a draw', { draw: true }],
  ];
  // In a larger battle, two winners are most likely allies.
  return winners.length > 1 && filed.length + awaiting.length > 2
    ? [[`${listed(winners)} shared the win`, asFiled], ...others]
    : [...others, ['Each result stands as filed', asFiled]];
}

interface SettleProps {
  battle: OpenBattle;
  onClose(): void;
}

function Preview({ battle, choice: [label, ruling], onClose }: SettleProps & { choice: Choice }): ReactNode {
  const revising = useRevision(`settle:${battle.id}`, ruling, (campaign) => campaign.settle(battle.id, ruling));
  const lead = <Correction was={battle.text} now={label} />;
  return <RevisionPreview {...{ revising, lead }} action="Settle it" onDone={onClose} />;
}

export function SettleDialog({ battle, onClose }: SettleProps): ReactNode {
  const [choice, setChoice] = useState<Choice>();
  // The warning of this dispute would lie over the choices.
  useLayoutEffect(dismiss, []);
  return (
    <Dialog title="Settle the dispute" onClose={onClose} onBack={choice && (() => setChoice(undefined))}>
      {choice ? (
        <Preview {...{ battle, choice, onClose }} />
      ) : (
        <>
          <p className="caution">{battle.text}.</p>
          {rulings(battle).map((each) => (
            <button type="button" className="option" key={each[0]} onClick={() => setChoice(each)}>
              {each[0]}
            </button>
          ))}
        </>
      )}
    </Dialog>
  );
}
