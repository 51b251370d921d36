import type { ReactNode } from 'preact/compat';
import { Boundary } from './shell/boundary.tsx';
import { Notices } from './shell/notices.tsx';
import { onDemand } from './shell/on-demand.tsx';
import { type Route, useRoute } from './shell/route.ts';
import { TapGuard } from './shell/tap-guard.tsx';
import { Home } from './start/home.tsx';

// The start screen needs no rules, so they come with whatever is opened from it.
const Frame = onDemand(async () => (await import('./shell/frame.tsx')).Frame);
const LinkScreen = onDemand(async () => (await import('./club/link-screen.tsx')).default);
const WorkbenchPage = onDemand(async () => (await import('./balance/workbench-page.tsx')).WorkbenchPage);

function Page({ route }: { route: Route }): ReactNode {
  if (['host', 'join', 'view'].includes(route.key)) return <LinkScreen key={location.hash} />;
  if (route.key === 'workbench') return <WorkbenchPage />;
  return route.key ? <Frame route={route} /> : <Home />;
}

export function App(): ReactNode {
  const route = useRoute();
  return (
    <>
      <Boundary key={route.key}>
        <Page route={route} />
      </Boundary>
      <Notices />
      <TapGuard />
    </>
  );
}
