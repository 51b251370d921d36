import { Check, FastForward, Swords, Undo2 } from 'lucide-preact';
import { type ReactNode, useLayoutEffect } from 'preact/compat';
import { warbandsOf } from '../../engine/inputs.ts';
import type { Entry, Position } from '../../engine/position.ts';
import type { Prompt } from '../../engine/prompt.ts';
import { stepCalled } from '../../engine/registry.ts';
import { turnOf } from '../../engine/turn.ts';
import { byId, type Warband } from '../../roster/state.ts';
import { capital } from '../../text/words.ts';
import { must } from '../../validation/refusal.ts';
import { logEntry } from '../../views/log.ts';
import { Names } from '../../views/narrate.ts';
import { OpenBattles } from '../battle/open-battles.tsx';
import { Confirm } from '../controls/confirm.tsx';
import { Segmented } from '../controls/segmented.tsx';
import { FightLink } from '../fight/fight-link.tsx';
import { Standings } from '../rosters/standings.tsx';
import { OwnerPicker, setPlaying, useOwner } from '../shell/owner.tsx';
import { go, useDialog } from '../shell/route.ts';
import { useTable } from '../shell/table.ts';
import { undoTap } from '../shell/undo.ts';
import { downloadBackup, isBackedUp } from '../storage/backup.ts';
import { EntryStory } from './entry-story.tsx';
import { isTrading } from './market.tsx';
import { PromptCard } from './prompt-card.tsx';
import { ShopCard } from './shop-card.tsx';

/** A warband's entries back to its latest battle, the newest first. */
function sinceBattle({ last }: Position, warband: string): Entry[] {
  const entries: Entry[] = [];
  for (let entry = last; entry && entries.at(-1)?.input.type !== 'battle'; entry = entry.parent) {
    if (warbandsOf(entry.input).includes(warband)) entries.push(entry);
  }
  return entries;
}

function lastSides({ last }: Position): string[] {
  let entry = last;
  while (entry && entry.input.type !== 'battle') entry = entry.parent;
  return entry ? warbandsOf(entry.input) : [];
}

function Steps({ position, warband, prompt }: { position: Position; warband: Warband; prompt: Prompt }): ReactNode {
  const { book } = turnOf(position.state, warband.id);
  const steps = book.rules.sequence;
  if (!warband.sequence) return null;
  const { steps: left, begun } = warband.sequence;
  const next = left[0] ? steps.indexOf(left[0]) : steps.length;
  // An advancement or a find is asked between steps, and belongs to the one that earned it.
  const current = begun || prompt.step === left[0] ? next : next - 1;
  return (
    <ol className="steps" aria-label="Post-battle steps">
      {steps.map((step, i) => (
        <li key={step} className={i < current ? 'done' : ''} aria-current={i === current && 'step'}>
          {stepCalled(book, step).title ?? capital(step)}
        </li>
      ))}
    </ol>
  );
}

function Finished({ warband, next, undo }: { warband?: Warband; next?: Prompt; undo: ReactNode }): ReactNode {
  const { campaign, listing, link, run, organises, mine } = useTable();
  const owesHalf = campaign
    .openBattles()
    .some(({ awaiting }) => awaiting.some(({ warbandId }) => warbandId === warband?.id));
  if (!organises && mine.length === 0)
    return (
      <a className="button large primary" href={link('league')}>
        Claim or add your warband
      </a>
    );
  return (
    <section className="card stack">
      <h2>
        {warband
          ? `${warband.name} ${owesHalf ? 'has a battle to report' : 'is ready for its next battle'}`
          : 'Nothing is waiting'}
      </h2>
      <a
        className="button large primary"
        href={owesHalf ? link('battle', warband?.id) : next ? link('play', next.warbandId) : link('battle')}
      >
        {owesHalf ? (
          'File your half'
        ) : next ? (
          `Carry on with ${next.warband}`
        ) : (
          <>
            <Swords /> Record a battle
          </>
        )}
      </a>
      <div className="row">
        {undo}
        {warband && (
          <a className="button" href={link('rosters', warband.id)}>
            See the roster
          </a>
        )}
        <FightLink warband={warband?.id} />
        {!next && !isBackedUp(listing) && (
          <button type="button" onClick={() => run(() => downloadBackup(listing.key))}>
            Download a backup
          </button>
        )}
      </div>
    </section>
  );
}

export function PlayScreen({ warband: asked }: { warband: string }): ReactNode {
  const { campaign, listing, club, run, link, organises, mine } = useTable();
  const { own, playing, told } = useOwner();
  const position = campaign.position();
  const warbands = position.state.warbands.filter(({ id }) => organises || mine.includes(id));
  const isMine = ({ warbandId }: Prompt): number => Number(warbandId === own?.id || mine.includes(warbandId));
  const prompts = campaign
    .prompts()
    .filter(({ warbandId }) => byId(warbands, warbandId))
    .sort((a, b) => isMine(b) - isMine(a));
  const warband = byId(warbands, asked) ?? byId(warbands, playing?.id) ?? byId(warbands, prompts[0]?.warbandId);
  const promptOf = (id?: string): Prompt | undefined => prompts.find(({ warbandId }) => warbandId === id);
  const prompt = promptOf(warband?.id);
  const sides = lastSides(position);
  const shown = warbands.filter(({ id }) => promptOf(id) || sides.includes(id) || id === warband?.id || id === own?.id);
  const names = new Names(position.state);
  const story = (warband ? sinceBattle(position, warband.id) : []).map((entry) => logEntry(entry, names));
  const [latest] = story;
  const key = prompt?.key;
  useLayoutEffect(() => {
    if (key !== undefined || asked) scrollTo(0, 0);
  }, [key, asked]);

  // Remembered, the warband stays on screen after its last answer and after a reload.
  useLayoutEffect(() => {
    if (warband) setPlaying(listing.key, warband.id);
  }, [listing.key, warband]);

  const finishing = useDialog('finish');
  const undo = warband && (
    <button
      type="button"
      className={prompt ? 'tick' : ''}
      disabled={!latest || latest.type === 'battle' || latest.type === 'add'}
      onClick={() => run((open) => undoTap(open, warband.name))}
    >
      <Undo2 />
      Undo
    </button>
  );
  const flanks = {
    before: undo,
    after: (
      <button
        type="button"
        className="tick"
        aria-label="Finish with suggestions"
        title="Finish with suggestions"
        onClick={() => finishing.open(warband?.id)}
      >
        <FastForward />
        Finish
      </button>
    ),
  };
  const card = (asking: Prompt): ReactNode =>
    isTrading(asking) ? (
      <ShopCard
        key={`${key} ${latest?.id}`}
        position={position}
        prompt={asking}
        deal={(work) => run((open) => open.batch(work))}
        {...flanks}
      />
    ) : (
      <PromptCard
        key={`${key} ${latest?.id}`}
        scope="play"
        position={position}
        prompt={asking}
        onAnswer={(value) => run((open) => open.answer(value, { key }))}
        {...flanks}
      />
    );

  return (
    <div className="columns playing">
      <div className="stack tight">
        <h1 className="unseen">Play</h1>
        {shown.length > 0 && (
          <Segmented
            strip
            label="Warband"
            options={shown.map(({ id }) => id)}
            value={warband?.id}
            onChange={(id) => go(link('play', id), { replace: true })}
            show={(id) => (
              <>
                {!promptOf(id) && <Check aria-label="Finished:" />}
                {must(byId(warbands, id), 'a warband').name}
              </>
            )}
          />
        )}
        {warband && prompt && <Steps {...{ position, warband, prompt }} />}
        <div aria-live="polite">
          {prompt && latest && latest.type !== 'battle' && (
            <div className="latest" key={latest.id}>
              <EntryStory entry={latest} brief />
            </div>
          )}
        </div>
        {prompt ? card(prompt) : <Finished warband={warband} next={prompts[0]} undo={undo} />}
        {prompt && finishing.about === prompt.warbandId && (
          <Confirm
            dialog={finishing}
            title={`Finish for ${prompt.warband}?`}
            action="Roll and choose for me"
            onConfirm={() => run((open) => open.finish({ warband: prompt.warband }))}
          >
            <p>
              The app rolls all the dice that are left and takes every suggestion. Where there is a shop, that spends
              the warband's money.
            </p>
            {!!club?.phone.seat.refused.length && (
              <p className="caution">It does not use the answers of yours that the server refused.</p>
            )}
            <p className="muted">One tap of Undo takes it all back.</p>
          </Confirm>
        )}
      </div>
      <div className="stack">
        {!told && warbands.length > 1 && (
          <div className="card">
            <OwnerPicker />
          </div>
        )}
        <OpenBattles />
        {story.length > 0 && (
          <section className="stack tight">
            <h2>Since the battle</h2>
            <ol className="ruled feed">
              {story.map((entry) => (
                <li key={entry.id}>
                  <EntryStory entry={entry} />
                </li>
              ))}
            </ol>
          </section>
        )}
        {prompts.length === 0 ? (
          <Standings table={campaign.leagueTable()} />
        ) : (
          <a className="button" href={link('battle')}>
            <Swords /> Record another battle
          </a>
        )}
      </div>
    </div>
  );
}
