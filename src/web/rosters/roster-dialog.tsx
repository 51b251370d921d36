import type { ReactNode } from 'preact/compat';
import type { Fighter } from '../../roster/model.ts';
import type { Warband } from '../../roster/state.ts';
import { Dialog } from '../controls/dialog.tsx';
import { Lines } from '../controls/lines.tsx';
import { useTable } from '../shell/table.ts';
import { labelOf } from '../shell/wording.ts';
import { AdjustForm, RecruitForm } from './adjust-form.tsx';
import { FieldedForm } from './fielded-form.tsx';
import { RefreshForm } from './refresh-form.tsx';

function CareerOf({ warband, fighter }: { warband: string; fighter?: string }): ReactNode {
  const careers = useTable().campaign.careers();
  const career = careers.find(({ warbandId, fighterId }) => warbandId === warband && fighterId === fighter);
  if (!career) return null;
  const { battles, deeds, outOfAction, feats, moments } = career;
  return (
    <>
      <dl className="figures">
        {Object.entries({ battles, deeds, outOfAction, ...feats }).map(([label, figure]) => (
          <div key={label}>
            <dt>{labelOf(label)}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <Lines lines={moments.map(({ game, text }) => `${game > 0 ? `After game ${game}` : 'At the start'}: ${text}`)} />
      {moments.length === 0 && <p className="muted">No promotion, skill or injury yet.</p>}
    </>
  );
}

interface RosterDialogProps {
  form: string;
  warband: Warband;
  fighter: Fighter | undefined;
  onClose(): void;
}

export function RosterDialog({ form, warband, fighter, onClose }: RosterDialogProps): ReactNode {
  const about = { warband, onDone: onClose };
  const forms = new Map<string, [title: string, body: ReactNode]>([
    ['adjust', [`Adjust ${(fighter ?? warband).name}`, <AdjustForm key="adjust" {...about} fighter={fighter} />]],
    ['career', [`${fighter?.name}'s career`, <CareerOf key="career" warband={warband.id} fighter={fighter?.id} />]],
    ['fielded', ['Who takes the field?', <FieldedForm key="fielded" warband={warband} />]],
    ['refresh', [`Refresh ${warband.name}`, <RefreshForm key="refresh" {...about} />]],
    ['recruit', [`A recruit for ${warband.name}`, <RecruitForm key="recruit" {...about} />]],
  ]);
  const [title, body] = forms.get(form) ?? [];
  return (
    title && (
      <Dialog title={title} onClose={onClose}>
        {body}
      </Dialog>
    )
  );
}
