import { ChevronLeft } from 'lucide-preact';
import { type ReactNode, useLayoutEffect } from 'preact/compat';
import { BalanceScreen } from './balance-screen.tsx';

/** The Balance screen with no campaign around it. */
export function WorkbenchPage(): ReactNode {
  useLayoutEffect(() => {
    document.title = 'Balance · Warledger';
    scrollTo(0, 0);
  }, []);
  return (
    <div className="workbench">
      <header className="masthead">
        <a className="button icon" href="#/" aria-label="All campaigns" title="All campaigns">
          <ChevronLeft />
        </a>
        <div className="title">
          <strong>Warledger</strong>
          <small>The balance workbench</small>
        </div>
      </header>
      <main>
        <BalanceScreen />
      </main>
    </div>
  );
}
