// What a hurried hand does: it leaves forms half filled, taps twice, and reads only what is in view.
import { expect } from '@playwright/test';
import { starterRoster } from '../../../src/commands/starters.ts';
import { Campaign } from '../../../src/history/campaign.ts';
import { sampleCampaign } from '../../../src/history/sample.ts';
import { copyOf, example as documentOf, firstBattle } from '../../support/examples.ts';
import { inspect, SMALL } from './inspect.ts';
import {
  answering,
  button,
  downloadLog,
  example,
  file,
  finishPreview,
  openLog,
  pickEntry,
  prompt,
  promptKey,
  section,
  settled,
  takeSuggestion,
  tapDice,
  test,
} from './player.ts';
import { season } from './season.ts';

const RIFLES = 'Gatehouse Rifles';
const dialog = (page) => page.getByRole('dialog');
const radio = (page, name) => page.getByRole('radio', { name });

async function until(campaign, purpose) {
  const waiting = () => campaign.prompts().find(({ warband }) => warband === RIFLES);
  while (waiting().purpose !== purpose) await campaign.answer(undefined, { warband: RIFLES });
  return campaign;
}

/** The Rifles' leader is out of action, and next to roll two dice. */
async function leaderDown() {
  const campaign = await Campaign.create({ ruleset: 'trench-crusade-1.0.2', seed: 'down' });
  for (const faction of ['New Antioch', 'Heretic Legion']) await campaign.add(starterRoster(campaign.rules, faction));
  const [, { name }] = campaign.roster().warbands;
  const sides = [
    { warband: RIFLES, result: 'loss', fighters: { Aldric: { outOfAction: true } } },
    { warband: name, result: 'win' },
  ];
  await campaign.battle({ sides });
  return campaign;
}

test.describe('typed work', () => {
  test('a report outlives renaming, Clear and Undo, and stays on its own line of play', async ({ page }) => {
    const campaign = await Campaign.create({ seed: 's' });
    await campaign.add({ name: 'Ants', fighters: [{ name: 'Ada', kit: ['Shovel'], painted: true }] });
    await campaign.add({ name: 'Bees', fighters: [{ name: 'Bo' }] });
    await campaign.startBranch('what if');
    await openLog(page, campaign);
    const form = async () => {
      await section(page, 'Play');
      await page.getByRole('link', { name: 'Record a battle' }).click();
    };
    const out = button(page, /^Ada.*: out of action/);
    await form();
    await expect(page.getByRole('region', { name: 'Ants' })).toContainText('Painted');
    await radio(page, 'Win').first().check();
    await out.click();
    await button(page, 'Ada: feats').click();
    await page.getByLabel('Used up Shovel').check();
    await button(page, 'Clear').click();
    await expect(out).toHaveAttribute('aria-pressed', 'false');
    await button(page, 'Bring it back').click();

    await section(page, 'Rosters');
    await expect(page.getByRole('article')).toContainText('Painted');
    await button(page, 'Adjust Ada').click();
    await button(page, 'Remove Shovel').click();
    for (const [opener, name] of [
      [undefined, 'Adah'],
      ['Adjust', 'Army Ants'],
    ]) {
      if (opener) await button(page, opener).click();
      await page.getByLabel('Name', { exact: true }).fill(name);
      await button(page, 'Save changes').click();
      await expect(dialog(page)).toBeHidden();
    }
    for (const [branch, pressed] of [
      ['main', 'false'],
      ['what if', 'true'],
    ]) {
      await section(page, 'Timeline');
      await expect(page.getByRole('main')).not.toContainText('name=');
      await radio(page, 'Branches').check();
      await button(page, `Switch to ${branch}`).click();
      await expect(button(page, `Switch to ${branch}`)).toBeHidden();
      await form();
      await expect(out).toHaveAttribute('aria-pressed', pressed);
    }
    await button(page, 'Record battle').click();
    await expect(page.getByRole('heading', { name: 'Since the battle' })).toBeVisible();
    await button(page, 'Undo the last entry').click();
    await button(page, 'Edit the report').click();
    await expect(out).toHaveAttribute('aria-pressed', 'true');
    await expect(page.getByRole('region', { name: 'Army Ants' }).getByLabel('Win')).toBeChecked();
  });

  test('Back closes a dialog and keeps its form, and the device keeps its warband', async ({ page }) => {
    await openLog(page, await sampleCampaign());
    await page.getByLabel('Whose device is this?').selectOption({ label: 'Cistern Watch' });
    await section(page, 'Rosters');
    await expect(radio(page, 'Cistern Watch')).toBeChecked();
    await button(page, 'Adjust').click();
    await page.getByLabel('Name', { exact: true }).fill('Well Watch');
    await page.goBack();
    await expect(dialog(page)).toBeHidden();
    await radio(page, RIFLES).check();
    await button(page, 'Adjust').click();
    await expect(page.getByLabel('Name', { exact: true })).toHaveValue(RIFLES);
    await page.keyboard.press('Escape');
    await radio(page, 'Cistern Watch').check();
    await button(page, 'Adjust').click();
    await page.reload();
    await expect(page.getByLabel('Name', { exact: true })).toHaveValue('Well Watch');
    await button(page, 'Close').click();

    await section(page, 'League');
    await button(page, 'Pair round 1').click();
    await page.getByText('Set by hand').click();
    await dialog(page).getByLabel(RIFLES).selectOption({ label: 'Has the bye' });
    await page.goBack();
    await button(page, 'Pair round 1').click();
    await expect(dialog(page)).toContainText(`${RIFLES} has the bye`);
    await page.goBack();
    await page.getByRole('link', { name: 'All campaigns' }).click();
    await page.getByRole('link', { name: /^League/ }).click();
    await expect(prompt(page)).toHaveAttribute('data-key', /\/cistern-watch\//);
  });

  test('an amendment keeps its new rolls, and leads with the correction', async ({ page }) => {
    const campaign = await sampleCampaign();
    await campaign.finish();
    await openLog(page, campaign);
    await pickEntry(page, 4);
    await button(page, 'Amend').click();
    await button(page, 'Aldric: out of action').click();
    await inspect(page, 'amend');
    await button(page, 'Preview').click();
    await expect(prompt(page)).toContainText('Aldric');
    await inspect(page, 'amend-owed');
    await tapDice(page, [4, 4]);
    await button(page, 'Back').click();
    await button(page, 'Preview').click();
    await finishPreview(page);
    await expect(page.getByRole('region', { name: 'The correction' })).toContainText(/Now.*Aldric: out of action/);
    const roll = page.getByRole('region', { name: 'Newly answered' }).getByRole('listitem').first();
    await expect(roll).toContainText('→ 4 4');
    await roll.getByRole('button').click();
    await tapDice(page, [1, 1]);
    await finishPreview(page);
    await expect(page.getByRole('region', { name: 'What changes' })).toContainText(/AldricStatus: active → dead/);
    expect(await dialog(page).evaluate(({ scrollHeight }) => scrollHeight)).toBeLessThan(1500);
    await inspect(page, 'amend-preview');
    await button(page, 'Save the amendment').click();

    await radio(page, 'Branches').check();
    await expect(page.getByRole('main')).toContainText(/old-1As it was before the amendment of entry 4.*20\d\d/);
    await inspect(page, 'branches');
    await button(page, 'Compare with old-1').click();
    await expect(dialog(page)).toContainText(/AldricStatus: active → dead/);
    await inspect(page, 'compare');
    for (const side of [/^From old-1/, /^To main/]) await page.getByRole('textbox', { name: side }).fill('3');
    await expect(dialog(page)).toContainText('The rosters come out the same');
  });
});

test.describe('one tap', () => {
  test.use({ tapGuard: true });

  test('a double tap adds one starter, answers one prompt and saves no amendment', async ({ page }) => {
    const campaign = await leaderDown();
    await openLog(page, campaign);
    await answering(page, () => page.locator('.dock .primary').dblclick({ delay: 30 }));
    await page.goto(page.url().replace(/play.*/, 'add'));
    await button(page, /^Cistern Watch/).dblclick({ delay: 120 });
    await pickEntry(page, 3);
    await button(page, 'Amend').click();
    await page.getByLabel('Scenario').fill('Ambush');
    await settled(page);
    const { x, y, width, height } = await button(page, 'Preview').boundingBox();
    const tap = () => page.mouse.click(x + width - 40, y + height / 2);
    await tap();
    await tap();
    await expect(button(page, 'Save the amendment')).toBeVisible();
    await button(page, 'Close').click();
    const { campaign: after } = await downloadLog(page);
    expect(
      after
        .log()
        .slice(campaign.length)
        .map(({ type }) => type),
    ).toEqual(['answer', 'add']);
    expect(after.branches()).toHaveLength(1);
  });
});

test('the shop buys only what it shows, and recruits are named as they are hired', async ({ page }) => {
  const campaign = await until(await sampleCampaign(), 'deal');
  await campaign.adjust({ warband: RIFLES, changes: ['ducats+=200', 'games+=6'], reason: 'a windfall' });
  await openLog(page, campaign);
  const main = page.locator('.dock .primary');
  await expect(main).toContainText('Take this order');
  await inspect(page, 'shop-order');
  await button(page, 'Finish with suggestions').click();
  await expect(dialog(page)).toContainText("spends the warband's money");
  await inspect(page, 'finish');
  await button(page, 'Not now').click();
  await radio(page, /^Hire$/).check();
  await page.reload();
  await expect(main).toHaveText('Leave the shop');
  await inspect(page, 'shop-hire');
  await page.getByLabel('Search the deals').fill('yeoman');
  await expect(main).toHaveText('End the search');
  await button(page, /^Hire armed Yeoman/).click();
  await page.getByLabel('Name', { exact: true }).fill('Wilf');
  await inspect(page, 'hire');
  await answering(page, () => button(page, 'Hire').click());
  await radio(page, 'Suggested').check();
  await page
    .getByLabel(/^Name for/)
    .first()
    .fill('Edda');
  const [, left] = /Leaves (\d+) ducats/.exec(await main.innerText());
  await takeSuggestion(page);
  const { campaign: after } = await downloadLog(page);
  const [rifles] = after.roster({ warband: RIFLES }).warbands;
  expect(rifles.fighters.map(({ name }) => name)).toEqual(expect.arrayContaining(['Wilf', 'Edda']));
  expect(rifles.resources.ducats).toBe(Number(left));
});

test('on a small phone the dice are in view, half a roll is kept, and a ransom is as shown', async ({ page }) => {
  const campaign = await leaderDown();
  await campaign.adjust({ warband: RIFLES, changes: ['ducats=3'], reason: 'poor' });
  await page.setViewportSize(SMALL);
  await openLog(page, campaign);
  const inView = async () => {
    const hidden = await page.locator('#question, .dice-pad button, .dock .primary').evaluateAll((all) =>
      all.filter((each) => {
        const { x, top, bottom, width } = each.getBoundingClientRect();
        return [top + 2, bottom - 2].some((y) => !each.contains(document.elementFromPoint(x + width / 2, y)));
      }),
    );
    expect([hidden.length, await page.evaluate(() => scrollY)], await promptKey(page)).toEqual([0, 0]);
  };
  await button(page, 'Die showing 1').click();
  await page.reload();
  await expect(button(page, '1 more die to tap')).toBeDisabled();
  await inView();
  await inspect(page, 'half-a-roll');
  await tapDice(page, [2]);
  await answering(page, () => button(page, /^Pay/).first().click());
  await page.getByRole('textbox', { name: 'Amount' }).fill('2');
  await page.keyboard.type('x');
  await expect(page.getByRole('textbox', { name: 'Amount' })).toHaveValue('2');
  await page.getByRole('textbox', { name: 'Amount' }).fill('50');
  await expect(page.getByRole('textbox', { name: 'Amount' })).toHaveValue('3');
  await expect(prompt(page)).toContainText('The most is 3');
  await takeSuggestion(page);
  while (await promptKey(page)) {
    await inView();
    await takeSuggestion(page);
  }
});

test('an import saves what it shows, and messages use the words of the screen', async ({ page }) => {
  await page.goto('./');
  await page.getByLabel('Open a campaign file').setInputFiles(example('lantern-company'));
  await expect(page.getByRole('alert')).toContainText('A roster goes in under "Add a warband"');
  const roster = 'fixtures/rosters/cinder-psalm.json';
  const rules = { name: 'Club rules', extends: 'trench-crusade-1.0.2' };
  await openLog(page, await Campaign.create({ ruleset: rules }));
  await page.getByLabel('Drop in a roster').setInputFiles(roster);
  await page.getByLabel('Who is its patron?').fill('\u200b');
  await page.getByRole('textbox', { name: /^How many games/ }).fill('1');
  await page.reload();
  await expect(page.getByRole('textbox', { name: /^How many games/ })).toHaveValue('1');
  const shown = Number(await page.getByRole('textbox', { name: /^What ducats/ }).inputValue());
  await inspect(page, 'import');
  await button(page, 'Add warband').click();
  await expect(dialog(page)).toBeHidden();
  await page.getByLabel('Drop in a roster').setInputFiles(roster);
  await expect(dialog(page).locator('output')).toHaveText(/already has a warband called/);
  await button(page, 'Close').click();
  const { campaign } = await downloadLog(page);
  expect(campaign.roster().warbands).toMatchObject([{ games: 1, patron: null, resources: { ducats: shown } }]);
  await button(page, 'Change the rules').click();
  await expect(radio(page, 'Keep Club rules')).toBeChecked();
  await expect(button(page, 'Adopt these rules')).toBeDisabled();
  await inspect(page, 'rules');
});

test('the timeline goes by game and warband, and can be filtered', async ({ page }) => {
  const campaign = await season(2);
  const [first] = campaign.roster().warbands;
  await openLog(page, campaign);
  await section(page, 'Timeline');
  await expect(page.locator('.chapter h2', { hasText: /^Game \d+:/ })).toHaveCount(12);
  await inspect(page, 'timeline');
  await page.getByLabel('Whose').selectOption({ label: first.name });
  await page.getByLabel('What', { exact: true }).selectOption('promote');
  await expect(page.getByText(/^\d+ of \d+ entries/)).toBeVisible();
  await expect(page.locator('.entry').first()).toContainText('promote');
  const game = page.locator('.chapter', { has: button(page, /^Game 3:/) });
  if (await game.locator('[aria-expanded=false]:not(.entry)').count()) await button(page, /^Game 3:/).click();
  const battle = campaign.log().filter(({ type }) => type === 'battle')[2].n;
  const wanted = campaign.log({ battle, warband: first.name, step: 'promote' }).map(({ n }) => String(n));
  expect(wanted).not.toEqual([]);
  await expect(game.locator('.entry b')).toHaveText(wanted);
  await expect(game.locator('.entry').first()).toContainText('Game 3');
  await game.locator('.entry').last().click();
  await inspect(page, 'timeline-filtered');
  await button(page, 'Amend').click();
  await button(page, 'Die showing 6').click();
  await finishPreview(page);
  await expect(page.getByRole('region', { name: 'The correction' })).toContainText(/Was\dNow6/);
  await inspect(page, 'amend-roll');
});

test('a merge that another tab made stale goes through on a retry, and a deletion reaches every tab', async ({
  page,
  context,
}) => {
  const ours = await firstBattle();
  const theirs = await copyOf(ours, 'b');
  await theirs.add({ ...documentOf('ashen-choir'), name: 'Guests' });
  await page.addInitScript(() => Object.defineProperty(BroadcastChannel.prototype, 'onmessage', { set() {} }));
  await openLog(page, ours);
  const other = await context.newPage();
  await other.goto(page.url());
  await section(page, 'Campaign');
  await page.getByLabel('Merge another copy').setInputFiles(file('copy.jsonl', await theirs.store.read()));
  await expect(button(page, 'Merge')).toBeVisible();
  await expect(prompt(other)).toBeVisible();
  await takeSuggestion(other);
  await button(page, 'Merge').click();
  await expect(dialog(page).getByRole('alert')).toContainText('Another tab');
  await button(page, 'Merge').click();
  await expect(dialog(page)).toBeHidden();
  expect((await downloadLog(page)).campaign.length).toBe(ours.length + 2);
  await button(page, 'Delete from this device').click();
  await button(page, 'Delete for good').click();
  await expect(other.getByRole('alert')).toContainText('holds no such campaign');
});

test('allies who file their own sides share a win, and a forgotten tick is settled in one choice', async ({ page }) => {
  const campaign = await Campaign.create({ ruleset: { extends: 'skirmish', sequence: [] }, seed: 's' });
  for (const name of ['Ants', 'Bees', 'Wasps']) await campaign.add({ name, fighters: [{ name: 'Ada' }] });
  await campaign.battle({ against: ['Ants', 'Wasps'], sides: [{ warband: 'Bees', result: 'win' }] });
  await openLog(page, campaign);
  await section(page, 'Play');
  await page.getByRole('link', { name: 'Record a battle' }).click();
  for (const name of ['Ants', 'Bees', 'Wasps']) await page.getByRole('checkbox', { name, exact: true }).check();
  await radio(page, 'Only Ants').check();
  await expect(page.getByLabel('Bees shared the win')).toBeHidden();
  await radio(page, 'Win').check();
  await page.getByLabel('Bees shared the win').check();
  await inspect(page, 'battle-allies');
  await button(page, 'Record battle').click();
  await button(page, /^Settle/).click();
  await expect(dialog(page).locator('.option').first()).toHaveText('Bees and Ants shared the win');
  await button(page, 'Bees and Ants shared the win').click();
  await inspect(page, 'settle-allies');
  await button(page, 'Settle it').click();
  await expect(dialog(page)).toBeHidden();
  await section(page, 'Timeline');
  await expect(page.getByRole('main')).toContainText('Ants wins with Bees against Wasps');
  await expect(page.getByRole('main')).toContainText('Bees wins with Ants against Wasps');
});
