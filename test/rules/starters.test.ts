import { describe, expect, test } from 'vitest';
import { STARTER_FACTIONS, starterRoster } from '../../src/commands/starters.ts';
import { rulebook } from '../../src/engine/registry.ts';
import { rosterValue } from '../../src/roster/value.ts';
import { EDITIONS, rulesFor, Table } from '../support/given.ts';

describe.each(EDITIONS)('in %s', (name) => {
  const rules = rulesFor(name);
  const book = rulebook(rules);

  test('every faction has a starter, and every loadout is on its own list', () => {
    expect(STARTER_FACTIONS).toEqual(book.factions.names);
    for (const { units, kit } of book.factions.all)
      expect(units.all.flatMap((unit) => unit.loadout ?? []).filter((item) => !kit.get(item))).toEqual([]);
  });

  test.each(STARTER_FACTIONS)('the %s starter is legal and within 700 ducats', (faction) => {
    const table = new Table(rules);
    table.draft.add(starterRoster(rules, faction));
    const { fighters, patron, resources } = table.warband;
    const { units, kit } = book.factions.get(faction);
    const carried = fighters.flatMap((fighter) => fighter.kit.map((item) => item.name));
    expect(table.draft.warnings).toEqual([]);
    expect([rosterValue(fighters, 'ducats') + resources.ducats, rosterValue(fighters, 'glory')]).toEqual([700, 0]);
    expect(fighters.length).toBeLessThanOrEqual(10);
    expect(fighters.filter((fighter) => fighter.elite).length).toBeLessThanOrEqual(6);
    expect(fighters[0].leader).toBe(true);
    expect(book.patrons.get(patron).factions).toContain(faction);
    for (const fighter of fighters) {
      const { max = 10, sharesMaxWith = [], outnumbered } = units.get(fighter.unit);
      const alike = fighters.filter(({ unit }) => unit === fighter.unit || sharesMaxWith.includes(unit));
      expect(alike.length, fighter.unit).toBeLessThanOrEqual(outnumbered ? 4 : max);
      for (const item of fighter.kit) {
        const { limit = 10, only, gloryItem } = kit.get(item.name);
        const allowed = !only || only.includes(fighter.unit) || (fighter.elite && only.includes('ELITE'));
        expect(allowed && !gloryItem, `${fighter.name}'s ${item.name}`).toBe(true);
        expect(carried.filter((each) => each === item.name).length, item.name).toBeLessThanOrEqual(limit);
      }
    }
  });
});
