import { Download } from 'lucide-preact';
import type { ReactNode } from 'preact/compat';
import { attempt } from '../../shell/notices.tsx';
import type { Study } from '../../storage/studies.ts';
import type { Outcome } from '../run/order.ts';

const papers = (): Promise<typeof import('./papers.ts')> => import('./papers.ts');

export function Downloads({ study, outcome }: { study: Study; outcome: Outcome }): ReactNode {
  const tuned = outcome.kind === 'tune' && outcome.result.houseRules;
  return (
    <div className="pair">
      <button type="button" onClick={() => attempt(async () => (await papers()).downloadReport(study, outcome))}>
        <Download /> Download the report
      </button>
      {tuned && (
        <button type="button" onClick={() => attempt(async () => (await papers()).downloadRules(tuned))}>
          <Download /> Download as house rules
        </button>
      )}
      <button type="button" onClick={() => attempt(async () => (await papers()).downloadFiles(study, outcome))}>
        <Download /> Download its files
      </button>
    </div>
  );
}
