import { defineStep, fighterUp, type Step, sequenceOf, type Turn } from '../../engine/contract/step.ts';
import type { WarbandEvent } from '../../roster/events.ts';
import { owe } from '../../roster/gains.ts';
import { itemCalled } from '../../roster/kit.ts';
import { survivors } from '../../roster/performance.ts';
import { diceCount, listed } from '../../text/words.ts';
import { must } from '../../validation/refusal.ts';

function bonusDice(turn: Turn, fighter: string): number {
  let singles = 0;
  for (const id of sequenceOf(turn).singles) if (id === fighter) singles++;
  return singles * turn.book.rules.scavenge.dicePerSingle;
}

const poolSize = (turn: Turn, fighter: string): number => turn.book.rules.scavenge.baseDice + bonusDice(turn, fighter);

function search(turn: Turn, faces: number[]): WarbandEvent[] {
  const warband = turn.warband.id;
  const fighter = fighterUp(turn).id;
  const finds = faces.map((face) => must(turn.book.scavengeByRoll.get(face), 'a scavenging row'));
  const events: WarbandEvent[] = [
    { type: 'Scavenged', warband, fighter, faces, finds: finds.map((find) => find.name) },
  ];
  const reason = 'scavenged';
  for (const { resources, items } of finds) {
    for (const resource in resources) {
      const amount = resources[resource] ?? 0;
      const last = events[events.length - 1];
      if (last?.type === 'ResourceChanged' && last.resource === resource) last.amount += amount;
      else events.push({ type: 'ResourceChanged', warband, resource, amount, reason });
    }
    for (const name of items ?? []) {
      // An item with rules of its own may bring more than a line in the stash.
      if (turn.book.items.get(name)) events.push(...owe(turn, reason, null, [{ type: 'items', names: [name] }]));
      else events.push({ type: 'ItemGained', warband, fighter: null, item: itemCalled(turn, name), reason });
    }
  }
  events.push({ type: 'FighterSettled', warband, fighter });
  return events;
}

export const scavenge: Step = defineStep({
  name: 'scavenge',
  fighters: (turn) =>
    survivors(turn)
      .map((fighter) => fighter.id)
      .filter((id) => poolSize(turn, id) > 0),
  guards: { nobodyLeft: (turn) => sequenceOf(turn).fighters.length === 0 },
  actions: { search },
  chart: {
    initial: 'checking',
    states: {
      checking: { always: [{ guard: 'nobodyLeft', target: 'done' }, { target: 'rolling' }] },
      rolling: { on: { answer: { target: 'checking', actions: 'search' } } },
      done: { type: 'final' },
    },
  },
  questions: {
    rolling: {
      kind: 'roll',
      purpose: 'search',
      fighter: (turn) => fighterUp(turn).id,
      dice: (turn) => poolSize(turn, fighterUp(turn).id),
      text(turn) {
        const { id, name } = fighterUp(turn);
        const bonus = bonusDice(turn, id);
        const reasons = bonus > 0 ? `: ${turn.book.rules.scavenge.baseDice} base, ${bonus} from singles` : '';
        return `${name} scavenges. ${diceCount(poolSize(turn, id))}${reasons}`;
      },
      rule({ book }) {
        const rows = [...new Set(book.scavengeByRoll.values())].map((find) => {
          const faces = [...book.scavengeByRoll].filter(([, row]) => row === find).map(([face]) => face);
          const goods = Object.entries(find.resources ?? {}).map(([resource, amount]) => `${amount} ${resource}`);
          return `${faces.join('/')}: ${listed([...goods, ...(find.items ?? [])]) || 'nothing'}`;
        });
        return `Each die finds something. ${rows.join('; ')}.`;
      },
    },
  },
});
