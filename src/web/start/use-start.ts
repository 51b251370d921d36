import { useState } from 'preact/compat';
import type { Campaign } from '../../history/campaign.ts';
import { attempt } from '../shell/notices.tsx';
import { go, linkTo } from '../shell/route.ts';
import { keepCampaign } from '../storage/library.ts';

/** Stores a new campaign and opens it. `busy` lasts until then, so that a double tap starts one. */
export function useStart(): { busy: boolean; start(title: string, make: () => Promise<Campaign>): Promise<boolean> } {
  const [busy, setBusy] = useState(false);
  return {
    busy,
    async start(title, make) {
      setBusy(true);
      const made = await attempt(async () =>
        go(linkTo(await keepCampaign(title, await (await make()).store.read()), 'play')),
      );
      setBusy(false);
      return made;
    },
  };
}
