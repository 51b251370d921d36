import { type ReactNode, useState } from 'react';
import type { Campaign } from '../../history/campaign.ts';
import type { Revision } from '../../history/revise/revision.ts';
import { Dialog } from '../controls/dialog.tsx';
import { faultText } from '../shell/notices.tsx';
import { useTable } from '../shell/table.ts';
import { RevisionPreview } from '../timeline/revision-preview.tsx';

type Sides = Record<string, 'ours' | 'theirs'>;

export function MergeDialog({ copy, onClose }: { copy: Campaign; onClose(): void }): ReactNode {
  const { campaign } = useTable();
  const merged = (picks: Sides): { picks: Sides; revision?: Revision; fault?: string } => {
    try {
      return { picks, revision: campaign.merge(copy, picks) };
    } catch (error) {
      return { picks, fault: faultText(error) };
    }
  };
  const [{ picks, revision, fault }, setMerge] = useState(() => merged({}));
  const conflict = revision?.conflicts[0];
  return (
    <Dialog title="Merge the other copy" onClose={onClose}>
      {fault && <p role="alert">{fault}</p>}
      {conflict && (
        <>
          <p className="caution">
            The copies disagree{conflict.warband && ` about ${conflict.warband}`}. Which is right? (
            {revision.conflicts.length} to settle)
          </p>
          {(['ours', 'theirs'] as const).map((side) => (
            <button
              type="button"
              className="option"
              key={side}
              onClick={() => setMerge(merged({ ...picks, [conflict.id]: side }))}
            >
              <span className="named">
                <strong>{side === 'ours' ? 'This device' : 'The file'}</strong>
                {conflict[side]}
              </span>
            </button>
          ))}
        </>
      )}
      {revision && !conflict && <RevisionPreview revision={revision} action="Merge" onDone={onClose} />}
    </Dialog>
  );
}
