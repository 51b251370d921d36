import { defineMachine, type Machine } from '../../engine/contract/machine.ts';
import type { WarbandEvent } from '../../roster/events.ts';
import { owe } from '../../roster/gains.ts';
import { itemCalled } from '../../roster/kit.ts';
import { survivors } from '../../roster/performance.ts';
import { fighterUp, nextFighter, nobodyLeft, type Turn } from '../../roster/turn.ts';
import { diceCount, listed } from '../../text/words.ts';
import { must } from '../../validation/refusal.ts';
import { findsByFace, scavengeRules, searchRoll } from './settings.ts';

function bonusDice(turn: Turn, fighter: string): number {
  let singles = 0;
  for (const id of turn.warband.progress.singles ?? []) if (id === fighter) singles++;
  return singles * scavengeRules(turn.book).dicePerSingle;
}

const poolSize = (turn: Turn, fighter: string): number => scavengeRules(turn.book).baseDice + bonusDice(turn, fighter);

function search(turn: Turn, faces: number[]): WarbandEvent[] {
  const warband = turn.warband.id;
  const fighter = fighterUp(turn).id;
  const finds = faces.map((face) => must(findsByFace(turn.book).get(face), 'a scavenging row'));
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
  events.push(nextFighter(turn));
  return events;
}

export const machine: Machine = defineMachine({
  fighters: (turn) =>
    survivors(turn)
      .map((fighter) => fighter.id)
      .filter((id) => poolSize(turn, id) > 0),
  guards: { nobodyLeft },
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
      sides: ({ book }) => searchRoll(book).sides,
      text(turn) {
        const { id, name } = fighterUp(turn);
        const bonus = bonusDice(turn, id);
        const reasons = bonus > 0 ? `: ${scavengeRules(turn.book).baseDice} base, ${bonus} from singles` : '';
        return `${name} scavenges. ${diceCount(poolSize(turn, id), searchRoll(turn.book).sides)}${reasons}`;
      },
      rule({ book }) {
        const rows = [...new Set(findsByFace(book).values())].map((find) => {
          const faces = [...findsByFace(book)].filter(([, row]) => row === find).map(([face]) => face);
          const goods = Object.entries(find.resources ?? {}).map(([resource, amount]) => `${amount} ${resource}`);
          return `${faces.join('/')}: ${listed([...goods, ...(find.items ?? [])]) || 'nothing'}`;
        });
        return `Each die finds something. ${rows.join('; ')}.`;
      },
    },
  },
});
