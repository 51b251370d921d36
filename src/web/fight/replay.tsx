import { ChevronLeft, ChevronRight, Download, Pause, Play } from 'lucide-preact';
import { type ReactNode, useEffect, useMemo, useState } from 'preact/compat';
import type { Story } from '../../battle/table/story/events.ts';
import { type Frame, framesOf } from '../../battle/table/story/frames.ts';
import { fightReplay } from '../../simulation/fight/index.ts';
import { must } from '../../validation/refusal.ts';
import { Fold } from '../balance/results/fold.tsx';
import { sourceOf } from '../balance/source.ts';
import { Lines } from '../controls/lines.tsx';
import { Count } from '../controls/stepper.tsx';
import { useTable } from '../shell/table.ts';
import { download } from '../storage/files.ts';
import { Board, numberOf } from './board.tsx';
import type { FightOrder } from './matchup.ts';
import { unlessRefused } from './unless-refused.ts';

const STEP_MS = 1400;
const MARKERS = ['blood', 'infection', 'blessing'] as const;

function Side({ story, frame, side }: { story: Story; frame: Frame; side: number }): ReactNode {
  return (
    <section>
      <h3 className={`side${side}`}>{story.sides[side]?.name}</h3>
      <ul>
        {story.models.map(({ side: own, name, unit }, i) => {
          const now = must(frame.models[i], 'a model');
          const isGone = now.state === 'outOfAction' || now.state === 'left';
          const markers = MARKERS.flatMap((kind) => (now[kind] > 0 ? `${now[kind]} ${kind}` : []));
          const notes = isGone
            ? [now.state === 'left' ? 'has left' : 'out of action']
            : [!now.at && 'in reserve', now.state === 'down' && 'Down', ...markers];
          return (
            own === side && (
              <li key={numberOf(story, i)}>
                <b>{numberOf(story, i)}</b> <span className={isGone ? 'gone' : ''}>{name}</span>{' '}
                <small>{[unit, ...notes].filter(Boolean).join(', ')}</small>
              </li>
            )
          );
        })}
      </ul>
    </section>
  );
}

function Watch({ story }: { story: Story }): ReactNode {
  const frames = useMemo(() => framesOf(story), [story]);
  const [step, setStep] = useState(0);
  const [isStarted, setStarted] = useState(false);
  const [frame, last] = [must(frames[step], 'a frame'), frames.length - 1];
  const isPlaying = isStarted && step < last;
  useEffect(() => {
    if (!isPlaying) return;
    const timer = setTimeout(() => setStep(step + 1), STEP_MS);
    return () => clearTimeout(timer);
  }, [isPlaying, step]);
  const show = (next: number): void => {
    setStarted(false);
    setStep(next);
  };
  const toggle = (): void => {
    if (step === last) setStep(0);
    setStarted(!isPlaying);
  };
  return (
    <div className="columns">
      <div className="stack tight">
        <Board story={story} frame={frame} />
        <div className="joined transport">
          <button
            type="button"
            className="primary"
            data-again
            aria-label={isPlaying ? 'Pause' : 'Play'}
            onClick={toggle}
          >
            {isPlaying ? <Pause /> : <Play />}
          </button>
          <input
            type="range"
            aria-label="Step"
            aria-valuetext={frame.title}
            max={last}
            value={step}
            onChange={({ currentTarget }) => show(Number(currentTarget.value))}
          />
          <button type="button" data-again aria-label="Step back" disabled={step === 0} onClick={() => show(step - 1)}>
            <ChevronLeft />
          </button>
          <button type="button" data-again aria-label="Step on" disabled={step === last} onClick={() => show(step + 1)}>
            <ChevronRight />
          </button>
        </div>
      </div>
      <div className="stack">
        <section className="card stack tight told" aria-label="What happens" aria-live={isPlaying ? 'off' : 'polite'}>
          <h2>{frame.title}</h2>
          <p className="row">
            {story.sides.map(({ name }, side) => (
              <strong key={name} className={`side${side}`}>
                {name}: {frame.points[side]} VP
              </strong>
            ))}
          </p>
          <Lines lines={frame.lines} />
        </section>
        <Fold title="Who is who">
          <div className="stack">
            <Side story={story} frame={frame} side={0} />
            <Side story={story} frame={frame} side={1} />
            <small>
              A hollow base is Down, and × is out of action. Small bases are drawn larger than life. Yellow discs are
              the scenario's markers. Buildings are dark, barricades grey, hills green, trenches brown, craters pale and
              wire dashed.
            </small>
          </div>
        </Fold>
      </div>
    </div>
  );
}

function Battle({ order, trial }: { order: FightOrder; trial: number }): ReactNode {
  const { campaign } = useTable();
  const [{ value: replay, fault }] = useState(() =>
    unlessRefused(() => fightReplay(...order.warbands, { ...order.options, campaign, trial })),
  );
  if (!replay)
    return (
      <p className="caution" role="alert">
        {fault}
      </p>
    );
  return (
    <>
      <Watch story={replay.story} />
      <p className="muted">{replay.story.scenario}, played by bots. One battle says little about the odds.</p>
      <button
        type="button"
        className="start"
        onClick={() => download(`${order.warbands.join(' against ')}, battle ${trial}`, 'html', replay.html)}
      >
        <Download /> Download the replay
      </button>
    </>
  );
}

/** One of the battles behind the odds, move by move. */
export function Replay({ order }: { order: FightOrder }): ReactNode {
  const source = sourceOf(useTable());
  const [trial, setTrial] = useState(1);
  return (
    <>
      <Battle key={JSON.stringify([order, source, trial])} order={order} trial={trial} />
      <div className="card">
        <Count
          label="Battle"
          hint="Each has its own dice and terrain"
          min={1}
          max={order.options.trials}
          value={trial}
          onChange={setTrial}
        />
      </div>
    </>
  );
}
