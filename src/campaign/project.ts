import { produce } from 'immer';
import type { CampaignEvent } from './events.ts';
import { evolve } from './evolve.ts';
import type { CampaignState } from './state.ts';

/** The frozen state that follows from `events`. This is the one place where Immer wraps `evolve`. */
export function project(state: CampaignState, events: Iterable<CampaignEvent>): CampaignState {
  return produce(state, (draft) => {
    for (const event of events) evolve(draft, event);
  });
}
