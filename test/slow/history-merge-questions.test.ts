import { describe, expect, it } from 'vitest';
import { Campaign } from '../../src/history/campaign.ts';
import { answerWhen, CHOIR, copyOf, example, fighter, LANTERN, playUntil, warband } from '../support/examples.ts';
import { repeatable } from '../support/random-play.ts';

async function twoCopies(ruleset = 'skirmish', [one, other] = ['phone', 'laptop']) {
  const base = await Campaign.create({ ruleset, seed: 'example', ...repeatable() });
  await base.add(example('lantern-company'));
  await base.add(example('ashen-choir'));
  return [await copyOf(base, one), await copyOf(base, other)];
}

/** Gives each conflict the next answer, and the last answer to all that are left. */
function answered(into, from, ...answers) {
  const picks = {};
  for (let revision = into.merge(from); ; revision = into.merge(from, picks)) {
    if (revision.conflicts.length === 0) return revision;
    picks[revision.conflicts[0].id] = answers.length > 1 ? answers.shift() : answers[0];
  }
}
const join = (into, from, ...answers) => into.commit(answered(into, from, ...answers));
const choicesOf = ({ choices }) => choices.map(({ pick }) => pick);
const rolls = (campaign, filter) => campaign.log(filter).flatMap(({ dice }) => (dice ? dice.join(' ') : []));
const battles = (campaign) => campaign.log().filter(({ type }) => type === 'battle');
const games = (campaign) => campaign.standings().map((row) => row.games);

const LANTERN_SIDE = { warband: LANTERN, result: 'win', fighters: { Voss: { deeds: 1, commands: 2 } } };
const CHOIR_SIDE = { warband: CHOIR, result: 'loss', fighters: { Fang: { deeds: 1 }, Cinder: { outOfAction: true } } };
const silent = ({ warband, result }) => ({ warband, result });
const game = (more = {}) => ({ date: '2026-03-14', sides: [LANTERN_SIDE, silent(CHOIR_SIDE)], ...more });

describe('two reports of one game', () => {
  it.each(['trench-crusade-1.0.2', 'skirmish'])('that each tell of their own side combine, under %s', async (rules) => {
    const [phone, laptop] = await twoCopies(rules);
    const own = { ...LANTERN_SIDE, fighters: { Voss: { deeds: 1 }, Ilse: { outOfAction: true } } };
    await phone.battle(game({ sides: [own, silent(CHOIR_SIDE)] }));
    await phone.finish({ warband: LANTERN });
    await laptop.battle(game({ sides: [silent(own), CHOIR_SIDE] }));
    await laptop.finish({ warband: CHOIR });
    const wanted = [warband(phone, LANTERN), warband(laptop, CHOIR)];
    const revision = phone.merge(laptop);
    expect(revision.report()).toMatchObject({ conflicts: [], setAside: [], owed: [] });
    await phone.commit(revision);
    await join(laptop, phone);
    for (const copy of [phone, laptop]) {
      expect([copy.roster().warbands, copy.openBattles(), copy.verify().differences]).toEqual([wanted, [], []]);
    }
  });

  it("keeps each player's own rolls when both finished both sequences", async () => {
    const [phone, laptop] = await twoCopies('trench-crusade-1.0.2');
    const own = { ...LANTERN_SIDE, fighters: { Ilse: { outOfAction: true } } };
    await phone.battle(game({ sides: [own, silent(CHOIR_SIDE)] }));
    await laptop.battle(game({ sides: [silent(own), CHOIR_SIDE] }));
    for (const copy of [phone, laptop]) await copy.finish();
    const wanted = [warband(phone, LANTERN), warband(laptop, CHOIR)];
    await phone.commit(phone.merge(laptop));
    expect(phone.roster().warbands).toEqual(wanted);
  });

  it('that both claim the win are a question, and as one game a dispute', async () => {
    const [phone, laptop] = await twoCopies();
    await phone.battle(game());
    await laptop.battle(
      game({
        sides: [
          { warband: LANTERN, result: 'loss' },
          { ...CHOIR_SIDE, result: 'win' },
        ],
      }),
    );
    expect(phone.merge(laptop).conflicts.map(choicesOf)).toEqual([['same', 'both', 'ours', 'theirs']]);
    await join(phone, laptop, 'same');
    expect(phone.openBattles()).toMatchObject([{ dispute: { text: expect.any(String) } }]);
    await phone.commit(phone.settle(3, { winner: LANTERN }).finish());
    expect([phone.openBattles(), games(phone)]).toEqual([[], [1, 1]]);
  });

  it.each([
    ['an id on one', { id: 'round one' }],
    ['no date on one', { date: undefined }],
    ['dates a day apart', { date: '2026-03-15' }],
  ])('with %s are a question, and count once if they are the same', async (_, difference) => {
    const [phone, laptop] = await twoCopies();
    await phone.battle(game());
    await phone.answer('1 2 3', { warband: LANTERN });
    await laptop.battle(game(difference));
    await laptop.finish({ warband: CHOIR });
    expect(phone.merge(laptop).conflicts).toMatchObject([{ question: 'Is this one battle, or two?' }]);
    const [sent, choir] = [await copyOf(phone, 'x'), warband(laptop, CHOIR)];
    await join(phone, laptop, 'same', 'ours');
    expect([games(phone), rolls(phone, { warband: LANTERN }), warband(phone, CHOIR)]).toEqual([
      [1, 1],
      ['1 2 3'],
      choir,
    ]);
    // A copy that played on under the old id is still followed.
    await sent.answer('6', { warband: LANTERN });
    await phone.commit(phone.merge(sent));
    expect([games(phone), rolls(phone, { warband: LANTERN })]).toEqual([
      [1, 1],
      ['1 2 3', '6'],
    ]);
  });

  it('are two games with no question when they are two days apart', async () => {
    const [phone, laptop] = await twoCopies();
    await phone.battle(game());
    await laptop.battle(game({ date: '2026-03-16' }));
    await phone.commit(phone.merge(laptop));
    expect(games(phone)).toEqual([2, 2]);
  });
});

describe('two different games on one date', () => {
  const outsider = (opponent) => ({ date: '2026-03-14', opponent, sides: [LANTERN_SIDE] });
  const rematch = game({
    sides: [
      { ...LANTERN_SIDE, result: 'draw' },
      { warband: CHOIR, result: 'draw' },
    ],
  });

  describe.each([
    ['of one pair', game(), rematch],
    ['against two outsiders', outsider('Sam'), outsider('Kim')],
  ])('%s', (_, first, second) => {
    async function played() {
      const [phone, laptop] = await twoCopies();
      await phone.battle(first);
      await phone.answer('1 2 3', { warband: LANTERN });
      await laptop.battle(second);
      await laptop.answer('4 5 6', { warband: LANTERN });
      return [phone, laptop];
    }
    const firstRolls = (campaign) =>
      battles(campaign).map(({ n, text }) => [text, rolls(campaign, { battle: n, warband: LANTERN })[0]]);

    it('can both be kept, each with its own rolls, in either direction', async () => {
      const [phone, laptop] = await played();
      const [wanted, sent] = [[...firstRolls(phone), ...firstRolls(laptop)], await copyOf(phone, 'x')];
      await phone.commit(answered(phone, laptop, 'both').finish());
      await laptop.commit(answered(laptop, sent, 'both').finish());
      expect(firstRolls(phone).sort()).toEqual(wanted.sort());
      expect(laptop.roster()).toEqual(phone.roster());
      await phone.commit(phone.merge(laptop));
      expect(battles(phone)).toHaveLength(2);
    });

    it("never lend the loser's rolls to the one picked, in this merge or a later one", async () => {
      const [phone, laptop] = await played();
      await laptop.answer('6', { warband: LANTERN });
      const before = phone.roster();
      const revision = phone.merge(laptop, 'ours');
      expect(revision.report().setAside).toMatchObject([
        { n: 3, theirs: true, reason: 'ours was picked in its place' },
        { n: 4, reason: 'it followed from the report that was not picked' },
        { n: 5, reason: 'it followed from the report that was not picked' },
      ]);
      await phone.commit(revision);
      await laptop.finish();
      await phone.commit(phone.merge(laptop));
      expect([phone.roster(), rolls(phone)]).toEqual([before, ['1 2 3']]);
    });
  });

  it("match the other copy's only game to the one that reads the same", async () => {
    const [phone, laptop] = await twoCopies();
    await phone.battle(game());
    await phone.battle({ ...rematch, rematch: true });
    await laptop.battle(rematch);
    const { conflicts } = phone.merge(laptop);
    expect(conflicts).toMatchObject([{ ours: expect.stringContaining('draws') }]);
    await join(phone, laptop, 'same');
    expect(games(phone)).toEqual([2, 2]);
  });
});

describe('two warbands of one name', () => {
  async function added() {
    const [phone, laptop] = await twoCopies();
    const mine = (name) => ({ name: 'My warband', faction: 'New Antioch', fighters: [{ name, unit: 'Lieutenant' }] });
    await phone.add(mine('Ada'));
    await laptop.add(mine('Bea'));
    await laptop.battle({ sides: [{ warband: 'My warband', result: 'win' }, silent(CHOIR_SIDE)] });
    await laptop.finish();
    return [phone, laptop];
  }
  const owners = (campaign) =>
    Object.fromEntries(
      campaign
        .roster()
        .warbands.slice(2)
        .map(({ fighters, games }) => [fighters[0].name, games]),
    );

  it('are both kept, one renamed, and later play still finds its own', async () => {
    const [phone, laptop] = await added();
    const [sent, { resources }] = [await copyOf(phone, 'x'), warband(laptop, 'My warband')];
    const revision = phone.merge(laptop, 'both');
    expect(revision.report()).toMatchObject({
      setAside: [],
      merged: { joined: [expect.stringContaining('My warband 2')] },
    });
    await phone.commit(revision);
    expect(owners(phone)).toEqual({ Ada: 0, Bea: 1 });
    expect(phone.roster().warbands.find(({ games }, i) => games && i > 1).resources).toEqual(resources);
    for (const [copy, date] of [
      [laptop, '2026-05-01'],
      [sent, '2026-06-01'],
    ]) {
      await copy.battle({ date, sides: [{ warband: 'My warband', result: 'loss' }] });
      await copy.finish();
      await phone.commit(phone.merge(copy));
    }
    expect([owners(phone), phone.prompts(), phone.verify().differences]).toEqual([{ Ada: 1, Bea: 2 }, [], []]);
  });

  it('do not share a win when one is picked, and its rival keeps the game', async () => {
    const [phone, laptop] = await added();
    await join(phone, laptop, 'ours');
    expect([owners(phone), warband(phone, CHOIR)]).toEqual([{ Ada: 0 }, warband(laptop, CHOIR)]);
  });

  it('share their play if they are the same', async () => {
    const [phone, laptop] = await added();
    await phone.commit(answered(phone, laptop, 'same', 'theirs'));
    expect(owners(phone)).toEqual({ Bea: 1 });
  });
});

describe('a sequence that both copies played', () => {
  it.each([
    ['a', 'b'],
    ['b', 'a'],
  ])('is ours whole when we take ours, with ids from %s and %s', async (...ids) => {
    const [base] = await twoCopies('trench-crusade-1.0.2');
    await base.adjust({ warband: LANTERN, changes: ['ducats+=100'], reason: 'purse' });
    await base.battle({ sides: [{ warband: LANTERN, result: 'win' }] });
    await playUntil(base, LANTERN, /^Quartermaster/);
    const [phone, laptop] = await Promise.all(ids.map((id) => copyOf(base, id)));
    for (const answer of ['Buy Shovel', 'Brandt', 'Done']) await phone.answer(answer);
    for (const answer of ['Buy Gas Mask', 'Voss', 'Buy Shovel', 'Oda', 'Done']) await laptop.answer(answer);
    const before = phone.roster();
    expect(phone.merge(laptop).conflicts).toHaveLength(1);
    const theirs = await copyOf(phone, 'c');
    await join(phone, laptop, 'ours');
    await join(theirs, laptop, 'theirs');
    expect([phone.roster(), theirs.roster()]).toEqual([before, laptop.roster()]);
  });
});

describe('changes by hand on both copies', () => {
  async function adjusted(ours, theirs) {
    const copies = await twoCopies('trench-crusade-1.0.2');
    for (const [i, changes] of [ours, theirs].entries())
      await copies[i].adjust({ warband: LANTERN, fighter: 'Voss', changes, reason: i ? 'Prize' : 'prize' });
    return copies;
  }
  const ducats = (campaign) => warband(campaign, LANTERN).resources.ducats;

  it.each([[['ducats+=50']], [['ducats+=50', 'painted=no']]])(
    'ask whether a prize was paid once: %j',
    async (theirs) => {
      const [phone, laptop] = await adjusted(['ducats+=50'], theirs);
      const once = ducats(phone);
      expect(phone.merge(laptop).conflicts.map(choicesOf)).toEqual([['same', 'both']]);
      await join(phone, laptop, 'same');
      await join(laptop, phone);
      expect([ducats(phone), ducats(laptop), fighter(phone, 'Voss').painted]).toEqual([once, once, theirs.length < 2]);
    },
  );

  it('take the other answer after the merge is undone', async () => {
    const [phone, laptop] = await adjusted(['ducats+=50'], ['ducats+=50']);
    const once = ducats(phone);
    await join(phone, laptop, 'same');
    await phone.undo();
    await join(phone, laptop, 'both');
    expect([ducats(phone), phone.merge(laptop).report().changes]).toEqual([once + 50, false]);
  });

  it.each([
    ['xp=1', 'xp=0', ({ xp }) => xp, 1, 0],
    ['xp=1', 'xp+=2', ({ xp }) => xp, 1, 2],
    ['name=Ada', 'name=Bea', ({ name }) => name, 'Ada', 'Bea'],
  ])('conflict on %s against %s, and keep what else they changed', async (ours, theirs, field, ...wanted) => {
    for (const [i, side] of ['ours', 'theirs'].entries()) {
      const [phone, laptop] = await adjusted([ours], [theirs, 'kitbashed=yes']);
      expect(phone.merge(laptop).conflicts.map(choicesOf)).toEqual([['ours', 'theirs']]);
      await join(phone, laptop, side);
      const [voss] = warband(phone, LANTERN).fighters;
      expect([field(voss), voss.kitbashed]).toEqual([wanted[i], true]);
    }
  });

  it('need no question when they cannot clash', async () => {
    for (const [ours, theirs] of [
      ['xp=1', 'xp=1'],
      ['ducats+=50', 'ducats-=5'],
      ['xp=1', 'painted=no'],
    ]) {
      const [phone, laptop] = await adjusted([ours], [theirs]);
      expect(phone.merge(laptop).conflicts).toEqual([]);
    }
  });
});

describe('new rules', () => {
  it('show in the preview', async () => {
    const [phone, laptop] = await twoCopies();
    await laptop.adopt('scavenger');
    expect(phone.merge(laptop).report()).toMatchObject({
      rules: { was: 'skirmish', now: 'scavenger' },
      merged: { incoming: ['The campaign adopts scavenger'] },
    });
  });

  it.each([
    ['ours', 'scavenger'],
    ['theirs', 'trench-crusade-1.0.2'],
  ])('that differ are a conflict, and %s gives %s', async (side, name) => {
    const [phone, laptop] = await twoCopies();
    await phone.adopt('scavenger');
    await laptop.adopt('trench-crusade-1.0.2');
    expect(phone.merge(laptop).conflicts).toHaveLength(1);
    await join(phone, laptop, side);
    expect(phone.rules.name).toBe(name);
  });
});

it('refuses an answer that a conflict does not offer', async () => {
  const [phone, laptop] = await twoCopies();
  await phone.adopt('scavenger');
  await laptop.adopt('trench-crusade-1.0.2');
  expect(() => phone.merge(laptop, { adopt: 'same' })).toThrow('takes ours, theirs or both, not "same"');
});

describe('a conflict that two copies settled in different ways', () => {
  const redraw = game({
    date: '2026-03-15',
    sides: [{ ...LANTERN_SIDE, fighters: { Ilse: { deeds: 1 } } }, silent(CHOIR_SIDE)],
  });
  const byHand = (changes) => (copy) => copy.adjust({ warband: LANTERN, fighter: 'Voss', changes, reason: 'ruling' });
  const played = (report) => async (copy) => {
    await copy.battle(report);
    await copy.finish({ warband: LANTERN });
  };

  it.each([
    ['xp=1 and xp=2', byHand(['xp=1']), byHand(['xp=2']), ['ours'], ['ours']],
    ['a prize, once and twice', byHand(['points+=5']), byHand(['points+=5']), ['same'], ['both']],
    ['one game, each with its own report', played(game()), played(redraw), ['same', 'ours'], ['same', 'ours']],
    ['one game and two', played(game()), played(redraw), ['same', 'ours'], ['both']],
    ['ours and both', played(game()), played(redraw), ['ours'], ['both']],
  ])('is asked again: %s', async (_, onPhone, onLaptop, phonePicks, laptopPicks) => {
    const [phone, laptop] = await twoCopies();
    await onPhone(phone);
    await onLaptop(laptop);
    const sent = await copyOf(phone, 'x');
    await phone.commit(answered(phone, laptop, ...phonePicks).finish());
    await laptop.commit(answered(laptop, sent, ...laptopPicks).finish());
    for (const [side, wanted] of [
      ['ours', phone.roster()],
      ['theirs', laptop.roster()],
    ]) {
      const [one, other] = [await copyOf(phone, 'y'), await copyOf(laptop, 'z')];
      expect(one.merge(other).conflicts).not.toEqual([]);
      await join(one, other, side);
      await other.commit(other.merge(one));
      expect([one.roster(), other.roster()]).toEqual([wanted, wanted]);
    }
  });
});

describe('what one copy corrected', () => {
  const wounded = (more) => ({ date: '2026-03-14', sides: [CHOIR_SIDE], ...more });

  it('is not put back by an amendment of the same report on the other', async () => {
    const [base] = await twoCopies('trench-crusade-1.0.2');
    await base.battle(wounded());
    const [phone, laptop] = [await copyOf(base, 'a'), await copyOf(base, 'b')];
    await phone.commit(phone.amend(3, { report: wounded({ sides: [silent(CHOIR_SIDE)] }) }));
    await laptop.commit(laptop.amend(3, { report: wounded({ scenario: 'Raid' }) }));
    expect(phone.merge(laptop).conflicts).toMatchObject([{ warband: CHOIR }]);
    await join(phone, laptop, 'ours');
    expect([battles(phone)[0].text, phone.prompts()[0].step]).toEqual([expect.stringContaining('Raid'), 'promote']);
  });

  it('takes no roll from a game that was undone to enter another', async () => {
    const [base] = await twoCopies('trench-crusade-1.0.2');
    await base.battle(wounded({ opponent: 'Sam' }));
    const [phone, laptop] = [await copyOf(base, 'a'), await copyOf(base, 'b')];
    await phone.undo();
    await phone.battle(wounded({ opponent: 'Kim' }));
    await laptop.answer(1);
    const revision = phone.merge(laptop);
    expect(revision.report().setAside).toMatchObject([
      { n: 4, reason: 'its battle was undone, and another was entered' },
    ]);
    await phone.commit(revision);
    expect(fighter(phone, 'Cinder').status).toBe('active');
  });
});

describe('halves', () => {
  const half = (side, against, more) => ({ date: '2026-03-14', sides: [side], against, ...more });

  it("that differ cost the rival's earlier half none of its rolls", async () => {
    const [base] = await twoCopies();
    await base.battle(half(LANTERN_SIDE, CHOIR));
    const [phone, laptop] = [await copyOf(base, 'a'), await copyOf(base, 'b')];
    await phone.battle(half(CHOIR_SIDE, LANTERN));
    await phone.answer('1 2 3', { warband: LANTERN });
    await laptop.battle(half({ ...CHOIR_SIDE, fighters: { Soot: { deeds: 1 } } }, LANTERN));
    await join(phone, laptop, 'theirs');
    expect([rolls(phone), games(phone)]).toEqual([['1 2 3'], [1, 1]]);
  });

  it('find the game of their own scenario', async () => {
    const [phone, laptop] = await twoCopies();
    await phone.battle(half(LANTERN_SIDE, CHOIR, { scenario: 'Relic' }));
    await phone.battle(half(LANTERN_SIDE, CHOIR, { scenario: 'Raid', rematch: true }));
    await laptop.battle(half(CHOIR_SIDE, LANTERN, { scenario: 'Raid' }));
    expect(phone.merge(laptop).conflicts).toMatchObject([{ ours: expect.stringMatching(/^Raid/) }]);
    await phone.commit(answered(phone, laptop, 'same').finish());
    expect(phone.openBattles()).toMatchObject([{ scenario: 'Relic' }]);
  });
});

it('keeps two recruits of one name, each with their own later changes', async () => {
  const [phone, laptop] = await twoCopies('trench-crusade-1.0.2');
  for (const [copy, reason] of [
    [phone, 'a prize'],
    [laptop, 'a gift'],
  ])
    await copy.adjust({ warband: LANTERN, recruit: { name: 'Pip', unit: 'Yeoman' }, reason });
  const note = (copy, text) =>
    copy.adjust({ warband: LANTERN, fighter: 'Pip', changes: [`notes+=${text}`], reason: 'note' });
  await note(laptop, 'gift');
  const sent = await copyOf(phone, 'x');
  expect(phone.merge(laptop).conflicts.map(choicesOf)).toEqual([['same', 'both']]);
  await join(phone, laptop, 'both');
  await note(sent, 'prize');
  await note(laptop, 'later');
  for (const copy of [sent, laptop]) await phone.commit(phone.merge(copy));
  const notes = ['Pip', 'Pip 2'].map((name) => fighter(phone, name).notes);
  expect(notes.sort()).toEqual([['gift', 'later'], ['prize']]);
});

it('keeps a ransom that was paid to a warband which the merge renames', async () => {
  const base = await Campaign.create({ ruleset: 'trench-crusade-1.0.2', seed: 'example', ...repeatable() });
  for (const renamed of [CHOIR, LANTERN]) {
    const start = await copyOf(base, 'base');
    await start.add(example(renamed === CHOIR ? 'lantern-company' : 'ashen-choir'));
    const [phone, laptop] = [await copyOf(start, 'phone'), await copyOf(start, 'laptop')];
    // It sorts first, and so keeps the id.
    await phone.add({ name: renamed, faction: 'Black Grail', fighters: [] });
    await laptop.add(example(renamed === CHOIR ? 'ashen-choir' : 'lantern-company'));
    await laptop.battle(example('first-battle'));
    await laptop.finish({ warband: CHOIR });
    await answerWhen(laptop, LANTERN, /Ilse was taken out/, '1 2');
    for (const answer of ['Pay Ashen Choir', 40]) await laptop.answer(answer, { warband: LANTERN });
    await laptop.answer('Collect', { warband: CHOIR });
    const revision = phone.merge(laptop, 'both');
    expect(revision.report()).toMatchObject({ setAside: [], owed: [] });
    await phone.commit(revision);
    const collected = phone.log().flatMap(({ events }) => events.filter(({ type }) => type === 'RansomCollected'));
    const { captor, payer, amount } = collected[0].ransom;
    expect([(renamed === CHOIR ? captor : payer).endsWith('-2'), amount]).toEqual([true, 40]);
  }
});
