import { describe, expect, it } from 'vitest';
import { rulebook } from '../../src/engine/registry.ts';
import { RULESET_NAMES, resolveRuleset } from '../../src/games/resolve.ts';
import { doubts } from '../../src/rules/check/index.ts';
import { RELEASED } from '../support/given.ts';
import { OWN_RULES } from '../support/own-rules.ts';

const pay = (more) => ({ type: 'resource', resource: 'ducats', amount: 5, ...more });
const withStep = (own, house) => ({ extends: RELEASED, sequence: ['own', 'promote'], steps: { own }, ...house });
const when = (condition, more) => withStep({ if: condition, gains: [pay()], ...more });
const rows = (roll, table) => withStep({ roll, table });
const many = (count, row) => Object.fromEntries(Array.from({ length: count }, (_, i) => [`Row ${i + 1}`, row(i + 1)]));
const breeding = (name, young) => ({
  [name]: { staysInStash: true, effects: { eachBattle: { at: 'end', gains: [{ type: 'items', names: [young] }] } } },
});

describe('bad rules get one message, with the path and the cause', () => {
  it.each([
    ['a gap', rows('2D6', { A: { rolls: '2-6' }, B: { rolls: '8-12' } }), /^steps\.own\.table: .*7/],
    ['an overlap', rows('D6', { A: { rolls: '1-4' }, B: { rolls: '4-6' } }), /^steps\.own\.table.*4/],
    ['a row past the dice', rows('2D6', { A: { rolls: '1-12' } }), /^steps\.own\.table.*1/],
    ['always again', rows('D6', { A: { rolls: '1-6', again: true } }), /^steps\.own\.table: every row says again/],
    ['nearly always again', rows('D100', { A: { rolls: '1-96', again: true }, B: { rolls: '97-100' } }), /at most 95/],
    [
      'again with gains',
      rows('D2', { A: { rolls: 1, again: true, gains: [pay()] }, B: { rolls: 2 } }),
      /^steps\.own\.table\.A: /,
    ],
    [
      'too many rows',
      rows(
        'D201',
        many(201, (n) => ({ rolls: n })),
      ),
      /^steps\.own\.table: .*limit of 200 rows/,
    ],
    ['too many dice', rows('11D6', { A: { rolls: '11-66' } }), /^steps\.own\.roll: /],
    ['too many sides', withStep({ gains: [pay({ amount: 'D1001' })] }), /^steps\.own\.gains\[0\]\.amount: /],
    ['a table with no roll', withStep({ table: { A: { rolls: 1 } } }), /^steps\.own\.roll: is missing/],
    ['an empty step', withStep({ title: 'Own' }), /^steps\.own: does nothing/],
    ['a misspelt step', withStep({ gains: [pay()] }, { sequence: ['onw'] }), /^sequence.*"onw".*"own"/],
    ['a misspelt currency', withStep({ gains: [pay({ resource: 'ducat' })] }), /gains\[0\]: .*Did you mean "ducats"/],
    ['an unknown feat', withStep({ gains: [pay({ per: 'headshots' })] }), /gains\[0\]\.per: there is no feat/],
    ['a game that never comes', when({ game: 0 }), /^steps\.own\.if\.game: can never hold/],
    ['a range backwards', when({ rank: '4-2' }), /^steps\.own\.if\.rank: /],
    ['a unit asked of a warband', when({ unit: 'Yeoman' }), /^steps\.own\.if\.unit: can never hold/],
    ['a misspelt unit', when({ unit: 'Yoeman' }, { for: 'fielded' }), /^steps\.own\.if\.unit: .*"Yeoman"/],
    ['a keyword that the unit lacks', when({ unit: 'Yeoman', keyword: 'LARGE' }, { for: 'fielded' }), /can never hold/],
    [
      'a win inside a loss',
      when({ result: 'loss' }, { gains: [pay({ if: { result: 'win' } })] }),
      /^steps\.own\.gains\[0\]\.if\.result: can never hold/,
    ],
    [
      'dice for a pool that is gone',
      withStep({ gains: [{ type: 'promotionDice', amount: 1 }] }, { sequence: ['promote', 'own'] }),
      /Put own before promote/,
    ],
    ['an item that breeds', { extends: RELEASED, items: breeding('Rats', 'Rats') }, /^items\.Rats/],
    [
      'two items that breed each other',
      { extends: RELEASED, items: { ...breeding('Hen', 'Egg'), ...breeding('Egg', 'Hen') } },
      /^items\.(Hen|Egg)/,
    ],
    ['a step whose section is missing', { name: 'Bare', sequence: ['injuries'] }, /^injuries/],
  ])('%s', (_, rules, message) => {
    const refusal = () => resolveRuleset(rules);
    expect(refusal).toThrow(message);
    expect(refusal).toThrow(/^[^\n]*$/);
  });
});

describe('doubts', () => {
  const doubted = (rules) => doubts(rulebook(resolveRuleset(rules)));

  it('fall on faces that look like one table, and not on faces that overlap', () => {
    const faces = (...sets) => doubted(withStep({ gains: sets.map((on) => pay({ on })) }));
    expect(faces([1, 2, 3], [4, 5, 6])).toEqual([expect.stringMatching(/^steps\.own\.gains: .*a die of its own/)]);
    expect(faces([5, 6], [6])).toEqual([]);
  });

  it('fall on a step that is never played', () => {
    expect(doubted(withStep({ gains: [pay()] }, { sequence: ['promote'] }))).toEqual([
      expect.stringMatching(/^steps\.own: is not in the sequence/),
    ]);
  });

  it('fall on none of our own rules', () => {
    expect([...RULESET_NAMES, ...Object.values(OWN_RULES)].flatMap(doubted)).toEqual([]);
  });
});

describe('a game that stands alone', () => {
  it.each([['scavenger'], [OWN_RULES.lamplighters]])('carries nothing of Trench Crusade', (written) => {
    const stored = JSON.stringify(resolveRuleset(written));
    expect(stored).not.toMatch(/ducats|Yeoman|"promote"|"explore"/);
    expect(stored.length).toBeLessThan(6000);
  });

  it('lends a house rule on scavenger the steps that it asks for', () => {
    expect(resolveRuleset({ extends: 'scavenger', sequence: ['scavenge', 'promote'] }).promote.target).toBe(6);
  });
});
