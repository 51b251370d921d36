import type { ReactNode } from 'preact/compat';
import type { Story } from '../../battle/table/story/events.ts';
import type { Frame } from '../../battle/table/story/frames.ts';
import { TABLE_SIZE } from '../../rules/profiles/scenario.ts';

/** In inches. A real base would be too small for its number on a phone. */
const LEAST_RADIUS = 0.95;

/** Each side's models count from 1. */
export function numberOf({ models }: Story, model: number): number {
  return model + 1 - models.findIndex(({ side }) => side === models[model]?.side);
}

function Ground({ story: { sides, zone, pieces } }: { story: Story }): ReactNode {
  return (
    <>
      {sides.map(({ name, north }, side) => (
        <rect
          key={name}
          className={`zone side${side}`}
          y={north ? 0 : TABLE_SIZE - zone}
          width={TABLE_SIZE}
          height={zone}
        />
      ))}
      {pieces.map(({ kind, left, top, right, bottom }) => (
        <rect
          key={[kind, left, top].join()}
          className={kind}
          x={left}
          y={top}
          width={right - left}
          height={bottom - top}
        >
          <title>{kind}</title>
        </rect>
      ))}
    </>
  );
}

/** The table from above, as one step of a replay leaves it. */
export function Board({ story, frame }: { story: Story; frame: Frame }): ReactNode {
  const placed = story.models.flatMap((model, i) => {
    const { at, state } = frame.models[i] ?? {};
    return at ? { ...model, i, state, place: `translate(${at})`, radius: Math.max(LEAST_RADIUS, model.radius) } : [];
  });
  const line = (points: readonly (readonly number[])[]): string => `M${points.join('L')}`;
  return (
    <svg className="board" viewBox={`0 0 ${TABLE_SIZE} ${TABLE_SIZE}`} role="img" aria-label="The table from above">
      <Ground story={story} />
      {story.markers.map(
        ({ x, y, radius }, i) =>
          !frame.gone.includes(i) && <circle key={[x, y].join()} className="marker" cx={x} cy={y} r={radius} />,
      )}
      {[...new Map(frame.blasts.map((blast) => [blast.at.join(), blast]))].map(([key, { at, radius }]) => (
        <circle key={key} className="blast" cx={at[0]} cy={at[1]} r={radius} />
      ))}
      {placed.map(
        ({ i, side, state, place }) =>
          state === 'outOfAction' && (
            <text key={i} className={`cross side${side}`} transform={place}>
              ×
            </text>
          ),
      )}
      {[0, 1].map((side) => (
        <path
          key={side}
          className={`path side${side}`}
          d={frame.paths.flatMap((path) => (path.side === side ? line(path.points) : [])).join('')}
        />
      ))}
      <path className="attack" d={frame.attacks.map(({ from, to }) => line([from, to])).join('')} />
      {placed.map(
        ({ i, side, state, place, radius, name }) =>
          (state === 'standing' || state === 'down') && (
            <g key={i} className={`${state} side${side}`} transform={place}>
              <title>{name}</title>
              {i === frame.active && <circle className="ring" r={radius + 0.45} />}
              <circle className="base" r={radius} />
              <text>{numberOf(story, i)}</text>
            </g>
          ),
      )}
    </svg>
  );
}
