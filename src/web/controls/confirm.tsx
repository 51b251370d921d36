import type { ReactNode } from 'preact/compat';
import type { DialogRoute } from '../shell/route.ts';
import { Dialog } from './dialog.tsx';

interface ConfirmProps {
  dialog: DialogRoute;
  title: string;
  action: string;
  /** Resolves to whether the dialog should close. */
  onConfirm(): Promise<boolean>;
  children: ReactNode;
}

/** The question before a tap that does a lot. */
export function Confirm({ dialog, title, action, onConfirm, children }: ConfirmProps): ReactNode {
  if (!dialog.isOpen) return null;
  return (
    <Dialog title={title} onClose={dialog.close}>
      {children}
      <div className="pair always">
        <button type="button" className="primary" onClick={async () => (await onConfirm()) && dialog.close()}>
          {action}
        </button>
        <button type="button" onClick={dialog.close}>
          Not now
        </button>
      </div>
    </Dialog>
  );
}
