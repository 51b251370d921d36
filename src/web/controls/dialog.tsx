import { ChevronLeft, X } from 'lucide-preact';
import { type ReactNode, useId, useLayoutEffect, useRef } from 'preact/compat';
import { dismiss, dismissNews, Notices } from '../shell/notices.tsx';
import { TapGuard } from '../shell/tap-guard.tsx';

interface DialogProps {
  title: string;
  /** The `close` of its `useDialog`. */
  onClose(): void;
  /** Leads to the step before, in a dialog of several. */
  onBack?(): void;
  children: ReactNode;
}

export function Dialog({ title, onClose, onBack, children }: DialogProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // On a phone it would lie over the title.
    dismissNews();
    // Closing it, and not just removing it, hands the focus back to the button that opened it.
    return () => element?.close();
  }, []);
  const cancel = (): void => {
    dismiss();
    onClose();
  };
  return (
    <dialog
      ref={dialog}
      aria-labelledby={heading}
      // A file input's own cancel event bubbles up to here.
      onCancel={({ target, currentTarget }) => target === currentTarget && cancel()}
    >
      <header>
        {onBack && (
          <button type="button" className="icon" aria-label="Back" onClick={onBack}>
            <ChevronLeft />
          </button>
        )}
        <h2 id={heading}>{title}</h2>
        <button type="button" className="icon" aria-label="Close" onClick={cancel}>
          <X />
        </button>
      </header>
      <div className="stack body">{children}</div>
      <Notices />
      <TapGuard />
    </dialog>
  );
}
