import type { ReactNode } from 'preact/compat';
import type { Force } from '../../battle/table/force.ts';
import type { Campaign } from '../../history/campaign.ts';
import { percentText } from '../../odds/chance.ts';
import { fighterAttack, type Way, waysToAttack } from '../../odds/fighter-attack.ts';
import { planFight, warbandCalled } from '../../simulation/fight/plan.ts';
import { Check, SelectField } from '../controls/fields.tsx';
import { Lines } from '../controls/lines.tsx';
import { Count } from '../controls/stepper.tsx';
import { useDraft } from '../shell/drafts.ts';
import { useTable } from '../shell/table.ts';
import { Chances } from './chances.tsx';
import type { FightOrder } from './matchup.ts';
import { unlessRefused } from './unless-refused.ts';

const CIRCUMSTANCES = {
  long: 'At long range',
  elevated: 'From higher ground',
  charged: 'The attacker has charged',
  cover: 'The target is in cover',
  down: 'The target is Down',
  waiting: 'The target has yet to activate',
  bloodbath: 'Spend blood on a bloodbath',
} as const;
type Circumstance = keyof typeof CIRCUMSTANCES;

const MOST_BLOOD = 6;
const LONGEST_FRACTION = 17;

/** A campaign's warband with all who are on its roster, fielded or not. */
function forceCalled(campaign: Campaign, name: string): Force {
  const warband = warbandCalled(campaign, name);
  if (!warband) return planFight(name, name, { ruleset: campaign.rules }).job.forces[0];
  return { ...warband, fighters: warband.fighters.filter(({ status }) => status === 'active') };
}

const wayText = ({ weapon, melee }: Way): string => `${weapon}, ${melee ? 'in melee' : 'shooting'}`;

/** `basis` names the two warbands by their ids. */
export function Attack({ order, basis }: { order: FightOrder; basis: string }): ReactNode {
  const { campaign } = useTable();
  const draft = useDraft(
    'attack',
    { attacker: '', target: '', way: '', blood: 0, ticked: [] as Circumstance[] },
    basis,
  );
  const { blood, ticked } = draft.value;
  const { value: forces = [], fault } = unlessRefused(() => order.warbands.map((name) => forceCalled(campaign, name)));
  const fighters = forces.flatMap((warband, side) =>
    warband.fighters.map((fighter) => ({ ...fighter, warband, side, key: `${side} ${fighter.id}` })),
  );
  const attacker = fighters.find(({ key }) => key === draft.value.attacker) ?? fighters[0];
  const enemies = fighters.filter(({ side }) => side !== attacker?.side);
  const target = enemies.find(({ key }) => key === draft.value.target) ?? enemies[0];
  if (!attacker || !target) return <p className="caution">{fault ?? 'Both warbands need a fighter.'}</p>;

  const ways = unlessRefused(() => waysToAttack(campaign.rules, attacker, target));
  const way = ways.value?.find((each) => wayText(each) === draft.value.way) ?? ways.value?.[0];
  const isOffered = (name: Circumstance): boolean =>
    name === 'bloodbath' ? blood > 0 : !(way?.melee && (name === 'long' || name === 'elevated'));
  const offered = (Object.keys(CIRCUMSTANCES) as Circumstance[]).filter(isOffered);
  const scene = Object.fromEntries(offered.map((name) => [name, ticked.includes(name)]));
  const odds = way && unlessRefused(() => fighterAttack(campaign.rules, { ...scene, ...way, attacker, target, blood }));
  const options = (listed: typeof fighters): [string, string][] =>
    listed.map(({ key, name, unit, warband }) => [
      key,
      `${name}${name.includes(unit) ? '' : `, ${unit}`} (${warband.name})`,
    ]);
  return (
    <div className="columns even">
      <section className="card stack tight">
        <SelectField
          label="Attacker"
          options={options(fighters)}
          value={attacker.key}
          onChange={(key) => draft.change({ attacker: key })}
        />
        {way && (
          <SelectField
            label="Weapon"
            options={ways.value?.map(wayText) ?? []}
            value={wayText(way)}
            onChange={(text) => draft.change({ way: text })}
          />
        )}
        <SelectField
          label="Target"
          options={options(enemies)}
          value={target.key}
          onChange={(key) => draft.change({ target: key })}
        />
        <div className="ticks">
          {offered.map((name) => (
            <Check
              key={name}
              label={CIRCUMSTANCES[name]}
              value={ticked.includes(name)}
              onChange={(on) =>
                draft.change({ ticked: on ? [...ticked, name] : ticked.filter((each) => each !== name) })
              }
            />
          ))}
        </div>
        <Count
          label="Blood on the target"
          max={MOST_BLOOD}
          value={blood}
          onChange={(count) => draft.change({ blood: count })}
        />
      </section>
      <section className="card stack tight findings" aria-live="polite">
        <h2>
          {attacker.name} attacks {target.name}
        </h2>
        {odds?.value ? (
          <>
            <Chances
              label="Exact odds"
              chances={odds.value.chances.map((each) => ({
                label: each.label,
                share: each.chance,
                text: (
                  <>
                    {each.chance % 1 > 0 && each.probability.length <= LONGEST_FRACTION && (
                      <small>{each.probability} · </small>
                    )}
                    {percentText(each, 1)}
                  </>
                ),
              }))}
            />
            <Lines className="lines muted" lines={odds.value.assumptions} />
          </>
        ) : (
          <p className="caution">{ways.fault ?? odds?.fault}</p>
        )}
      </section>
    </div>
  );
}
