import type { ReactNode } from 'preact/compat';
import { explained, glossary, statLine, weaponLines } from '../../exchange/print/profile-words.ts';
import { kitWords } from '../../exchange/print/roster-words.ts';
import type { ProfiledFighter, ProfiledWarband, ProfileView } from '../../exchange/profiles/rosters.ts';
import { capital, counted } from '../../text/words.ts';
import type { FighterView, WarbandView } from '../../views/roster.ts';
import { labelOf } from '../shell/wording.ts';

/** A box for each point. The ringed ones bring an advancement. */
function XpTrack({ xp, marks }: Pick<FighterView, 'xp' | 'marks'>): ReactNode {
  const next = marks.find((mark) => mark > xp);
  const boxes = Array.from({ length: Math.min(marks.at(-1) ?? 0, 60) }, (_, i) => i + 1);
  return (
    <div className="stack tight">
      <small>
        <strong>{xp} XP</strong>
        {next !== undefined && `, next advancement at ${next}`}
      </small>
      <span className="xp-track" aria-hidden>
        {boxes.map((box) => (
          <i key={box} className={`${box <= xp ? 'held' : ''} ${marks.includes(box) ? 'mark' : ''}`} />
        ))}
      </span>
    </div>
  );
}

function Facts({ facts }: { facts: Record<string, readonly string[]> }): ReactNode {
  const rows = Object.entries(facts).filter(([, values]) => values.length > 0);
  if (rows.length === 0) return null;
  return (
    <dl className="facts">
      {rows.map(([label, values]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{counted(values)}</dd>
        </div>
      ))}
    </dl>
  );
}

function Stats({ profile }: { profile: ProfileView }): ReactNode {
  return (
    <div className="stack tight">
      <dl className="stats">
        {statLine(profile).map(([label, text, changed]) => (
          <div key={label} className={changed ? 'changed' : ''}>
            <dt>{label}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
      <small>{[`${profile.base}mm`, ...profile.keywords].join(' · ')}</small>
    </div>
  );
}

/** Names with a line each on what they do. */
function Explained({ lines }: { lines: readonly (readonly [string, string])[] }): ReactNode {
  if (lines.length === 0) return null;
  return (
    <ul className="explained">
      {lines.map(([name, text]) => (
        <li key={name + text}>
          <strong>{name}</strong> {text}
        </li>
      ))}
    </ul>
  );
}

function FighterCard({ fighter, actions }: { fighter: ProfiledFighter; actions?: ReactNode }): ReactNode {
  const { name, unit, status, absence, elite, xp, marks, scars, costs, profile } = fighter;
  const roles = (['leader', 'mercenary', 'limitedPotential', 'xpBlocked', 'painted', 'kitbashed'] as const).filter(
    (flag) => fighter[flag],
  );
  const away = status === 'active' ? absence : status;
  const cost = Object.entries(costs).map(([currency, amount]) => `${amount}\u00a0${currency}`);
  return (
    <article className={`card fighter ${status} ${elite ? 'elite' : ''}`}>
      <header className="line">
        <div className="named">
          <h3>{name}</h3>
          <small>{[unit, ...roles.map(labelOf), ...cost].filter(Boolean).join(' · ')}</small>
        </div>
        {away && <span className="badge red">{capital(away)}</span>}
        {elite && <span className="badge gold">ELITE</span>}
        {actions}
      </header>
      {profile && <Stats profile={profile} />}
      {marks.length > 0 && (elite || xp > 0) && <XpTrack xp={xp} marks={marks} />}
      <Facts
        facts={{
          Profile: Object.entries(fighter.characteristics).map((pair) => pair.join(' ')),
          Changed: profile?.changes.length ? [profile.changes.join('; ')] : [],
          Skills: fighter.skills,
          Abilities: fighter.abilities,
          Injuries: fighter.injuries,
          Scars: scars > 0 ? [String(scars)] : [],
          Kit: fighter.kit.length > 0 ? [kitWords(fighter)] : [],
          'No profile': profile?.unprofiled ?? [],
          Notes: fighter.notes,
        }}
      />
      <Explained lines={weaponLines(fighter)} />
    </article>
  );
}

interface SheetProps {
  /** Without profiles until they have loaded. */
  warband: WarbandView | ProfiledWarband;
  actions?: ReactNode;
  fighterActions?(fighter: FighterView): ReactNode;
}

export function Sheet({ warband, actions, fighterActions }: SheetProps): ReactNode {
  const { name, faction, variant, patron, games, points, value, next, withdrawn } = warband;
  const figures = [...Object.entries(warband.resources), ...Object.entries({ games, points, value })];
  const effects = Object.entries(warband.effects);
  const rules = 'battleRules' in warband ? glossary(warband) : [];
  return (
    <div className="stack">
      <section className="card stack">
        <header className="named">
          <h2>{name}</h2>
          <small>{[faction, variant, patron, withdrawn && 'Withdrawn'].filter(Boolean).join(' · ')}</small>
        </header>
        <dl className="figures">
          {figures.map(([label, figure]) => (
            <div key={label}>
              <dt>{labelOf(label)}</dt>
              <dd>{figure}</dd>
            </div>
          ))}
        </dl>
        <Facts
          facts={{
            'Next game': next ? [`Up to ${next.fieldStrength} fighters and ${next.threshold} ${warband.currency}`] : [],
            Promotion: warband.failedPromotions > 0 ? [`${warband.failedPromotions} failed in a row`] : [],
            Stash: warband.stash,
            Finds: warband.finds,
            Perks: warband.perks,
            Notes: warband.notes,
          }}
        />
        {effects.length > 0 && (
          <details>
            <summary>Campaign effects</summary>
            <Facts facts={Object.fromEntries(effects.map(([source, effect]) => [source, [effect]]))} />
          </details>
        )}
        {rules.length > 0 && (
          <details>
            <summary>Abilities, kit and rules in battle</summary>
            <Explained lines={rules} />
          </details>
        )}
        {actions}
      </section>
      <div className="fighters">
        {warband.fighters.map((fighter) => (
          <FighterCard
            key={fighter.id}
            fighter={explained({ profile: null, ...fighter })}
            actions={fighterActions?.(fighter)}
          />
        ))}
      </div>
    </div>
  );
}
