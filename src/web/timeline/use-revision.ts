// An amendment or merge while it is being looked at. Its new answers are a draft, so that Back loses no roll.

import { useRef } from 'preact/compat';
import type { GivenAnswer } from '../../engine/answers.ts';
import type { Campaign } from '../../history/campaign.ts';
import type { Revision } from '../../history/revise/revision.ts';
import { Refusal } from '../../validation/refusal.ts';
import { useDraft } from '../shell/drafts.ts';
import { useRedraw } from '../shell/drawing.ts';
import { attempt, faultText } from '../shell/notices.tsx';
import { useTable } from '../shell/table.ts';

type Given = Revision['given'];

export interface Revising {
  /** Undefined when it is refused, for the reason in `fault`. */
  revision?: Revision;
  fault?: string;
  /** Takes a step, such as an answer, and keeps what it gave. */
  advance(step: (revision: Revision) => unknown): void;
  /** Asks one of the newly owed prompts again. The other answers stand where they still fit. */
  takeBack(key: string): void;
  /** Stores it, and throws whatever stands in the way. */
  commit(campaign: Campaign): Promise<void>;
}

function replay(revision: Revision, { answers }: Given): Revision {
  const kept = new Map<string, GivenAnswer | undefined>(answers.map(({ key, value }) => [key, value]));
  try {
    for (let { prompt } = revision; prompt && kept.has(prompt.key); { prompt } = revision)
      revision.answer(kept.get(prompt.key));
  } catch (error) {
    // An answer that no longer fits is asked for again.
    if (!(error instanceof Refusal)) throw error;
  }
  return revision;
}

/** `propose` is called again whenever the campaign changes under it, or `about` does. */
export function useRevision(name: string, about: unknown, propose: (campaign: Campaign) => Revision): Revising {
  const { campaign, club } = useTable();
  const draft = useDraft<Given>(`owed:${name}`, { answers: [] });
  const redraw = useRedraw();
  const made = useRef<{ from: unknown[]; revision?: Revision; fault?: string }>(undefined);
  const saving = useRef(false);
  // A shared campaign is a new object at every word from the server.
  const from = [club ? campaign.position().last?.id : campaign, JSON.stringify(about)];
  if (!made.current || (!saving.current && made.current.from.some((each, i) => each !== from[i]))) {
    try {
      const revision = propose(campaign);
      made.current = {
        from,
        revision: replay(draft.value.fieldRevived ? revision.fieldRevived() : revision, draft.value),
      };
    } catch (error) {
      made.current = { from, fault: faultText(error) };
    }
  }
  const { revision, fault } = made.current;
  return {
    revision,
    fault,
    advance: (step) =>
      void attempt(() => {
        if (!revision) return;
        step(revision);
        const { given } = replay(revision, draft.value);
        const isSpare = ({ key, value }: Given['answers'][number]): boolean =>
          value !== undefined && !given.answers.some((each) => each.key === key);
        draft.set({ ...given, answers: [...given.answers, ...draft.value.answers.filter(isSpare)] });
      }),
    takeBack(key) {
      made.current = undefined;
      draft.change({ answers: draft.value.answers.filter((each) => each.key !== key) });
    },
    async commit(open) {
      saving.current = true;
      try {
        if (revision) await open.commit(revision);
        draft.discard();
      } catch (error) {
        saving.current = false;
        redraw();
        throw error;
      }
    },
  };
}
