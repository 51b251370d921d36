import type { ReactNode } from 'preact/compat';
import type { Draft } from '../shell/drafts.ts';
import { notify } from '../shell/notices.tsx';

/** Empties a form, and offers it back. */
export function ClearButton<T>({ draft }: { draft: Draft<T> }): ReactNode {
  const clear = (): void => {
    draft.discard();
    notify('news', ['The form is cleared.'], { label: 'Bring it back', act: () => draft.set(draft.value) });
  };
  return (
    <button type="button" className="quiet" disabled={!draft.begun} onClick={clear}>
      Clear
    </button>
  );
}
