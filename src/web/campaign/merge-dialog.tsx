import type { ReactNode } from 'preact/compat';
import type { Campaign } from '../../history/campaign.ts';
import type { MergePick } from '../../history/merge/conflict.ts';
import { Dialog } from '../controls/dialog.tsx';
import { useDraft } from '../shell/drafts.ts';
import { RevisionPreview } from '../timeline/revision-preview.tsx';
import { useRevision } from '../timeline/use-revision.ts';

export function MergeDialog({ copy, onClose }: { copy: Campaign; onClose(): void }): ReactNode {
  const head = copy.position().last?.id ?? '';
  const draft = useDraft<[conflict: string, pick: MergePick][]>('merge', [], head);
  const picks = draft.value;
  const revising = useRevision(`merge:${head}`, picks, (campaign) => campaign.merge(copy, Object.fromEntries(picks)));
  const { revision } = revising;
  const done = (): void => {
    draft.discard();
    onClose();
  };
  const conflict = revision?.conflicts[0];
  return (
    <Dialog
      title="Merge the other copy"
      onClose={onClose}
      onBack={picks.length > 0 ? () => draft.set(picks.slice(0, -1)) : undefined}
    >
      {conflict && (
        <>
          <p className="caution">
            {conflict.warband && `${conflict.warband}: `}
            {conflict.question} ({revision.conflicts.length} to settle)
          </p>
          <dl className="card stack tight correction">
            <div>
              <dt>Ours, on this device</dt>
              <dd>{conflict.ours}</dd>
            </div>
            <div>
              <dt>Theirs, in the file</dt>
              <dd>{conflict.theirs}</dd>
            </div>
          </dl>
          {conflict.choices.map(({ pick, label }) => (
            <button
              type="button"
              className="option"
              key={`${conflict.id} ${pick}`}
              onClick={() => draft.set([...picks, [conflict.id, pick]])}
            >
              {label}
            </button>
          ))}
        </>
      )}
      {!conflict && <RevisionPreview revising={revising} action="Merge" onDone={done} />}
    </Dialog>
  );
}
