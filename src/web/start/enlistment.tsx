import type { ReactNode } from 'preact/compat';
import { screenWords } from '../shell/wording.ts';

interface EnlistmentProps {
  /** Why the roster cannot be added. */
  fault: string | undefined;
  action?: string;
  empty?: boolean;
  children: ReactNode;
}

/** The foot of a roster that has not been added yet: how it stands, and the button that adds it. */
export function Enlistment({ fault, action = 'Add warband', empty = false, children }: EnlistmentProps): ReactNode {
  return (
    <div className="dialog-foot">
      <output className="named">
        {children}
        {fault && <span className="fault">{screenWords(fault)}</span>}
      </output>
      <button type="submit" className="primary" disabled={empty || fault !== undefined}>
        {action}
      </button>
    </div>
  );
}
