import type { ReactNode } from 'preact/compat';
import type { Study } from '../../storage/studies.ts';

export function NoResult({ study: { ending } }: { study: Study }): ReactNode {
  return (
    <p className="caution" role="alert">
      {ending && 'fault' in ending
        ? ending.fault
        : 'This did not finish here. Its page was closed or reloaded, or it is still running in another window.'}
    </p>
  );
}
