import { Campaign } from '../../history/campaign.ts';
import { StaleCampaign } from '../../history/log/store.ts';
import { must, Refusal } from '../../validation/refusal.ts';
import { BrowserStore } from '../storage/browser-store.ts';
import type { Listing } from '../storage/database.ts';
import { listingOf } from '../storage/library.ts';

export interface Snapshot {
  campaign: Campaign;
  listing: Listing;
}

/** One campaign, open in one tab. It follows what other tabs write, and runs one command at a time. */
export class Session {
  readonly #store: BrowserStore;
  readonly #tabs: BroadcastChannel;
  readonly #show: (snapshot: Snapshot) => void;
  #campaign: Campaign | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(key: string, show: (snapshot: Snapshot) => void, fail: (error: unknown) => void) {
    this.#store = new BrowserStore({ key });
    this.#show = show;
    this.#tabs = new BroadcastChannel(`warledger:${key}`);
    const reload = (): void => void this.#enqueue(() => this.#reload()).catch(fail);
    this.#tabs.onmessage = reload;
    reload();
  }

  close(): void {
    this.#tabs.onmessage = null;
    void this.#enqueue(async () => this.#tabs.close());
  }

  /** The screen changes only after the command has been stored. */
  run<T>(command: (campaign: Campaign) => Promise<T>): Promise<T> {
    return this.#enqueue(async () => {
      try {
        const result = await command(must(this.#campaign, 'an open campaign'));
        this.#tabs.postMessage('changed');
        await this.#publish();
        return result;
      } catch (error) {
        if (!(error instanceof StaleCampaign)) throw error;
        await this.#reload();
        throw new Refusal(
          'another tab changed this campaign first, so that was not saved. Look at it again and retry.',
        );
      }
    });
  }

  #enqueue<T>(work: () => Promise<T>): Promise<T> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => undefined);
    return done;
  }

  async #reload(): Promise<void> {
    this.#campaign = await Campaign.open(this.#store);
    await this.#publish();
  }

  async #publish(): Promise<void> {
    const listing = await listingOf(this.#store.key);
    if (listing && this.#campaign) this.#show({ campaign: this.#campaign, listing });
  }
}
