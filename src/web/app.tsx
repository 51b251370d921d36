import type { ReactNode } from 'react';
import { Boundary } from './shell/boundary.tsx';
import { Frame } from './shell/frame.tsx';
import { Notices } from './shell/notices.tsx';
import { useRoute } from './shell/route.ts';
import { TapGuard } from './shell/tap-guard.tsx';
import { Home } from './start/home.tsx';

export function App(): ReactNode {
  const route = useRoute();
  return (
    <>
      <Boundary key={route.key}>{route.key ? <Frame route={route} /> : <Home />}</Boundary>
      <Notices />
      <TapGuard />
    </>
  );
}
