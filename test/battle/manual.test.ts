// The lists in docs/table-model.md come from the data. `npx vitest run test/battle/manual -u` rewrites them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { LAYOUTS } from '../../src/battle/table/ground/terrain.ts';
import { TABLE_LIMITS } from '../../src/battle/table/limits.ts';
import { profiles } from '../../src/games/trench-crusade/profiles/index.ts';
import { everyRule, profileFaults } from '../../src/rules/profiles/check.ts';
import { profilesSchema } from '../../src/rules/profiles/schema.ts';
import * as words from '../../src/rules/profiles/vocabulary.ts';
import { parseTyped } from '../../src/validation/validate.ts';
import { book, rules, SCENARIOS } from '../support/forces.ts';

const PAGE = join(import.meta.dirname, '../../docs/table-model.md');
const page = readFileSync(PAGE, 'utf8');

const table = (heads, rows) =>
  [heads, heads.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
const KINDS = {
  abilities: 'ability',
  upgrades: 'upgrade',
  powers: 'Goetic Power',
  formulas: 'formula',
  skills: 'skill',
  injuries: 'injury',
  perks: 'perk',
};
const everything = [
  ...everyRule(profiles).map(([path, name, rule]) => ({
    kind: KINDS[path] ?? 'faction or variant rule',
    name,
    ...rule,
  })),
  ...Object.entries(profiles.kit).map(([name, item]) => ({ kind: 'item', name, ...item })),
];
const marked = (reason) => everything.filter(({ noEffect }) => noEffect === reason);

/** Of the rules of some kinds that could act on a flat table, those that do. */
function coverage(...kinds) {
  const inBattle = everything.filter(
    ({ kind, noEffect }) => kinds.includes(kind) && (!noEffect || noEffect === 'not modelled'),
  );
  const played = inBattle.filter(({ noEffect }) => !noEffect);
  return { all: inBattle.length, played: played.length, inPart: played.filter(({ leftOut }) => leftOut).length };
}

const GROUPS = {
  'Unit abilities': ['ability'],
  'Faction and variant rules': ['faction or variant rule'],
  'Upgrades, Goetic Powers and formulas': ['upgrade', 'Goetic Power', 'formula'],
  Skills: ['skill'],
  Injuries: ['injury'],
  Kit: ['item'],
};

const meanings = (head, all) =>
  table(
    [head, 'Means'],
    Object.entries(all).map(([word, meaning]) => [`\`${word}\``, meaning]),
  );
const LISTS = {
  scenarios: () =>
    table(
      ['Scenario', 'Games', 'Turns', 'Aim', 'Deeds played', 'Left out'],
      SCENARIOS.map(({ number, name, games, turns, about, deeds, leftOut }) => {
        const named = (wanted) => Object.keys(deeds).filter((deed) => Boolean(deeds[deed].noEffect) === wanted);
        return [
          `${number} ${name}`,
          [games].flat().join(', '),
          turns,
          about,
          named(false).join('; '),
          [...named(true), leftOut ?? []].flat().join('; '),
        ];
      }),
    ),
  vocabulary: () =>
    [
      meanings('`on`', words.ROLLS),
      meanings('`if`, `unless`', words.CONDITIONS),
      meanings('`per` each', words.COUNTS),
      meanings('`special`', words.SPECIALS),
      meanings('`traits`', words.TRAITS),
      `A trait with an N takes a number, and the others take \`true\`. An aura can spread ${words.AURA_TRAITS.map((trait) => `\`${trait}\``).join(', ')}.`,
      meanings('`when`', words.MOMENTS),
      meanings('`to`', words.WHOM),
      meanings('`do`, with N as its `amount`', words.VERBS),
    ].join('\n\n'),
  omissions: () =>
    [
      table(
        ['Rules that bear on a battle without climbing', 'In all', 'Played', 'Of those, only in part'],
        Object.entries(GROUPS).map(([title, kinds]) => [title, ...Object.values(coverage(...kinds))]),
      ),
      '### No effect',
      table(
        ['Name', 'Kind', 'Why', 'What it does'],
        ['not modelled', 'needs climbing or falling']
          .flatMap(marked)
          .map(({ name, kind, noEffect, about }) => [name, kind, noEffect, about]),
      ),
      '### Played in part',
      table(
        ['Name', 'Kind', 'Left out'],
        everything.filter(({ leftOut }) => leftOut).map(({ name, kind, leftOut }) => [name, kind, leftOut]),
      ),
      '### Campaign only',
      table(
        ['Kind', 'Names'],
        [...new Set(marked('campaign only').map(({ kind }) => kind))].map((wanted) => [
          wanted,
          marked('campaign only')
            .flatMap(({ kind, name }) => (kind === wanted ? name : []))
            .join('; '),
        ]),
      ),
    ].join('\n\n'),
};

test("the manual's lists are those of the data", async () => {
  for (const list of Object.keys(LISTS)) expect(page).toContain(`<!-- ${list} -->`);
  await expect(
    page.replace(/<!-- (\w+) -->\n.*?<!-- end -->/gs, (_, list) => `<!-- ${list} -->\n${LISTS[list]()}\n<!-- end -->`),
  ).toMatchFileSnapshot(PAGE);
});

test('its limits are those of the code', () => {
  for (const limit of Object.values(TABLE_LIMITS)) expect(page).toMatch(new RegExp(`\\| ${limit}( of each)? \\|`));
  expect(page).toContain(`one of ${LAYOUTS} layouts`);
});

test('its house rule is a sound one', () => {
  const changed = structuredClone(profiles);
  for (const [name, rows] of Object.entries(parse(/```yaml\n(.*?)```/s.exec(page)[1]).profiles))
    for (const [key, row] of Object.entries(rows)) changed[name][key] = { ...changed[name][key], ...row };
  expect(profileFaults(parseTyped(profilesSchema, changed), book.keyOf)).toEqual([]);
  expect(changed.units.Ogre.basedOn).toBe('Yeoman');
});

test.each(Object.entries(GROUPS))('at least 85% are played: %s', (_title, kinds) => {
  const { all, played } = coverage(...kinds);
  expect(played / all).toBeGreaterThanOrEqual(0.85);
});

test('every skill on the four charts and every injury is played, unless it is for the campaign or for climbing', () => {
  const charted = Object.values(rules.experience.charts)
    .flatMap(Object.values)
    .flatMap((name) => book.skills.get(name) ?? []);
  expect(charted).toHaveLength(36);
  expect([...charted, ...book.injuries.all].filter(({ noEffect }) => noEffect === 'not modelled')).toEqual([]);
});
