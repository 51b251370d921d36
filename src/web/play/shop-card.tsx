import type { ReactNode } from 'preact/compat';
import type { Draft } from '../../commands/draft.ts';
import type { Option } from '../../engine/contract/question.ts';
import type { Position } from '../../engine/position.ts';
import type { Prompt } from '../../engine/prompt.ts';
import { DONE } from '../../steps/quartermaster/deals.ts';
import { capital } from '../../text/words.ts';
import { LIMITS } from '../../validation/limits.ts';
import { Dialog } from '../controls/dialog.tsx';
import { Form, TextField } from '../controls/fields.tsx';
import { useDraft } from '../shell/drafts.ts';
import { useProfiledPrompt } from '../shell/profiles.ts';
import { useDialog } from '../shell/route.ts';
import { useBasket } from './basket.tsx';
import { Market, SUGGESTED, useCounters } from './market.tsx';
import { lastRecruit, nameRecruit } from './order.ts';
import { type Flanks, type MainButton, PromptFrame } from './prompt-frame.tsx';

interface Dealing {
  prompt: Prompt;
  /** Stores all that `work` does in one write. */
  deal(work: (draft: Draft) => void): Promise<boolean>;
}

function HireDialog({ prompt, deal, offer, onClose }: Dealing & { offer: Option; onClose(): void }): ReactNode {
  const name = useDraft(`hire:${prompt.warbandId}`, '', prompt.key);
  const hire = async (): Promise<void> => {
    const hired = await deal((draft) => {
      draft.answer(offer.id, { key: prompt.key });
      nameRecruit(draft, prompt.warband, lastRecruit(draft), name.value);
    });
    if (!hired) return;
    name.discard();
    onClose();
  };
  return (
    <Dialog title={offer.label} onClose={onClose}>
      <Form onSubmit={hire}>
        <p className="named">
          {capital(offer.detail ?? '')}
          <small>{offer.profile}</small>
        </p>
        <TextField
          label="Name"
          placeholder="Optional"
          maxLength={LIMITS.nameLength}
          value={name.value}
          onChange={name.set}
        />
        <button type="submit" className="primary">
          Hire
        </button>
      </Form>
    </Dialog>
  );
}

/** The quartermaster in play. The main button buys only an order that is on the screen. */
export function ShopCard({
  position,
  prompt: asked,
  deal,
  ...flanks
}: Dealing & Flanks & { position: Position }): ReactNode {
  const prompt = useProfiledPrompt(position, asked);
  const { key, options = [], suggested } = prompt;
  const counters = useCounters(prompt, true);
  const basket = useBasket(prompt, counters.current === SUGGESTED);
  const hiring = useDialog('hire');
  const hires = options.filter(({ subject }) => subject?.kind === 'unit');
  const offer = hires.find(({ id }) => id === hiring.about);
  const answer = (id: string): Promise<boolean> => deal((draft) => draft.answer(id, { key }));
  const ordering = counters.current === SUGGESTED && suggested !== DONE;
  const main = (): MainButton => {
    const { take, left } = basket;
    if (ordering) return { label: 'Take this order', note: left && `Leaves ${left}`, act: take && (() => deal(take)) };
    if (counters.search.trim()) return { label: 'End the search', act: () => counters.find('') };
    const note = capital(options.find(({ id }) => id === DONE)?.detail ?? '');
    return { label: 'Leave the shop', note, act: () => answer(DONE) };
  };
  return (
    <>
      <PromptFrame prompt={prompt} main={main()} {...flanks}>
        <Market
          {...{ prompt, counters }}
          order={basket.list}
          docked={ordering ? undefined : DONE}
          onPick={(id) => (hires.some((each) => each.id === id) ? hiring.open(id) : answer(id))}
        />
      </PromptFrame>
      {offer && <HireDialog {...{ prompt, deal, offer }} onClose={hiring.close} />}
    </>
  );
}
