// A story cut into the steps of a replay, each with the table as its events leave it.
import type { Happening, Point, State, Story } from './events.ts';
import { narrate, verdictOf } from './narrate.ts';

export interface Figurine {
  /** Null while it is in reserve. */
  at: Point | null;
  state: State;
  blood: number;
  infection: number;
  blessing: number;
}

export interface Frame {
  title: string;
  active: number | null;
  lines: string[];
  models: Figurine[];
  points: number[];
  /** The markers that have vanished. */
  gone: number[];
  paths: { side: number; points: Point[] }[];
  attacks: { from: Point; to: Point }[];
  blasts: { at: Point; radius: number }[];
}

function titleOf({ models }: Story, event: Happening, turn: number): string | undefined {
  if (event.type === 'turn') return `Turn ${event.turn}`;
  if (event.type === 'turnEnd') return `End of turn ${event.turn}`;
  return event.type === 'activation'
    ? `Turn ${turn}: ${models[event.model]?.name}, ${models[event.model]?.unit}`
    : undefined;
}

function record(story: Story, frame: Frame, event: Happening): void {
  const change = (model: number, changes: Partial<Figurine>): void => {
    frame.models[model] = { ...(frame.models[model] as Figurine), ...changes };
  };
  if (event.type === 'placed') change(event.model, { at: event.at });
  else if (event.type === 'state') change(event.model, { state: event.state });
  else if (event.type === 'markers')
    change(event.model, { blood: event.blood, infection: event.infection, blessing: event.blessing });
  else if (event.type === 'points') frame.points[event.side] = (frame.points[event.side] ?? 0) + event.points;
  else if (event.type === 'vanished') frame.gone.push(event.marker);
  else if (event.type === 'blast') frame.blasts.push({ at: event.at, radius: event.radius });
  else if (event.type === 'moved') {
    change(event.model, { at: event.path.at(-1) ?? null });
    frame.paths.push({ side: story.models[event.model]?.side ?? 0, points: event.path });
  } else if (event.type === 'attack') {
    const [from, to] = [frame.models[event.model]?.at, frame.models[event.target]?.at];
    if (from && to) frame.attacks.push({ from, to });
  }
}

export function framesOf(story: Story): Frame[] {
  const after = (
    { models, points, gone }: Pick<Frame, 'models' | 'points' | 'gone'>,
    title: string,
    active: number | null = null,
  ): Frame => ({
    title,
    active,
    lines: [],
    models: [...models],
    points: [...points],
    gone: [...gone],
    paths: [],
    attacks: [],
    blasts: [],
  });
  const waiting: Figurine = { at: null, state: 'standing', blood: 0, infection: 0, blessing: 0 };
  let frame = after({ models: story.models.map(() => waiting), points: [0, 0], gone: [] }, 'Deployment');
  const frames = [frame];
  let turn = 0;
  for (const event of story.events) {
    if (event.type === 'turn') turn = event.turn;
    const title = titleOf(story, event, turn);
    if (title !== undefined) {
      frame = after(frame, title, event.type === 'activation' ? event.model : null);
      frames.push(frame);
    }
    record(story, frame, event);
    const line = narrate(story, event);
    if (line !== null) frame.lines.push(line);
  }
  for (const each of frames)
    if (each.lines.length === 0)
      each.lines.push(each.active === null ? 'Nothing to roll for.' : `${story.models[each.active]?.name} waits.`);
  frames[0]?.lines.splice(0, frames[0].lines[0] === 'Nothing to roll for.' ? 1 : 0, 'Both sides set up.');
  return [...frames, { ...after(frame, 'Result'), lines: [verdictOf(story)] }];
}
