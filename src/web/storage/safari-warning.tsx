import type { ReactNode } from 'preact/compat';

/** Every browser on an iPhone or iPad is Safari underneath. An app on the Home Screen or in the Dock is spared. */
function clearsUnusedSites(): boolean {
  const isSafari = navigator.vendor.startsWith('Apple') || /iPhone|iPad/.test(navigator.userAgent);
  const isInstalled = Reflect.get(navigator, 'standalone') === true || matchMedia('(display-mode: standalone)').matches;
  return isSafari && !isInstalled;
}

export function SafariWarning(): ReactNode {
  if (!clearsUnusedSites()) return null;
  return (
    <aside className="caution" aria-label="Safari deletes unused sites">
      <strong>Safari deletes a site's data, campaigns and all, after seven days without a visit.</strong> So does any
      other browser on an iPhone or iPad.
      <details>
        <summary>Three ways to keep a campaign</summary>
        <ul className="lines stack tight">
          <li>
            <strong>Put the app on the Home Screen</strong>, where its data is kept. Tap Share, then Add to Home Screen
            (on a Mac, Add to Dock). It starts empty there, so download the log here and open that file in it.
          </li>
          <li>
            <strong>Download the log after each game</strong>, on the Campaign tab. That file is the whole campaign.
          </li>
          <li>
            <strong>Share it through a club server</strong>, on the League tab. The server then holds it too.
          </li>
        </ul>
      </details>
    </aside>
  );
}
