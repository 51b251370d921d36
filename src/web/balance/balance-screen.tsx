import { type ReactNode, use } from 'preact/compat';
import { FightLink } from '../fight/fight-link.tsx';
import { useRoute } from '../shell/route.ts';
import { TableContext } from '../shell/table.ts';
import { BenchForm } from './form/bench-form.tsx';
import { StudyList } from './study-list.tsx';
import { StudyPage } from './study-page.tsx';

export function BalanceScreen(): ReactNode {
  const { warband: study } = useRoute();
  const table = use(TableContext);
  if (study) return <StudyPage key={study} id={study} />;
  return (
    <div className="stack">
      <div className="line">
        <h1>Balance</h1>
        {table && <FightLink />}
      </div>
      <StudyList />
      <BenchForm />
    </div>
  );
}
