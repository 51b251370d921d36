// An organiser and three players, each in a browser profile of their own, play two rounds.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { Campaign } from '../../../src/history/campaign.ts';
import { FileStore } from '../../../src/node/file-store.ts';
import { CLI, startServer } from '../../support/club.ts';
import { example } from '../../support/examples.ts';
import { inspect } from './inspect.ts';
import {
  addRoster,
  button,
  downloadLog,
  file,
  finish,
  finishPreview,
  openLog,
  pickEntry,
  prompt,
  promptKey,
  section,
  tapDice,
  test,
  withoutTapGuard,
} from './player.ts';

const WARBANDS = { Olga: 'Ash', Pia: 'Birch', Quin: 'Cedar', Rex: 'Elm' };
const rosterOf = (name) => ({ ...example('ashen-choir'), name });
const status = (page) => page.locator('.masthead').getByRole('status');
const sent = (page) => expect(status(page)).toHaveText(/^All sent/);

const hide = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

async function linkFrom(page, name) {
  await section(page, 'League');
  await button(page, name).click();
  const link = await page.getByRole('dialog').getByLabel('Link', { exact: true }).inputValue();
  if (name === 'Invite players') {
    await inspect(page, 'club-invite');
    // As over plain HTTP.
    await page.evaluate(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }) && null);
    await button(page, 'Copy the link').click();
    await expect(page.getByRole('dialog').getByRole('status')).toHaveText('Copied.');
  }
  await button(page, 'Close').click();
  return link;
}

async function fileHalf(page, warband, result, ...fallen) {
  await section(page, 'League');
  const fixture = page.getByRole('region', { name: 'Round' }).getByRole('listitem').filter({ hasText: warband });
  await page
    .getByRole('link', { name: `File for ${warband}` })
    .or(fixture.getByRole('link'))
    .click();
  // Seeded dice follow from a battle's date, so today's would give another story each day.
  await page.getByLabel('Date', { exact: true }).fill('2026-03-07');
  await page.getByRole('radio', { name: result, exact: true }).check();
  for (const name of fallen) await button(page, `${name}: out of action`).click();
  await button(page, 'Record battle').click();
  await expect(page.getByRole('heading', { name: 'Since the battle' })).toBeVisible();
}

async function finishAny(page) {
  if (await prompt(page).isVisible()) await finish(page);
}

async function pair(page, round, pairs) {
  await section(page, 'League');
  await button(page, `Pair round ${round}`).click();
  await page.getByText('Set by hand').click();
  await page
    .getByRole('dialog')
    .getByLabel(pairs[0], { exact: true })
    .selectOption({ label: `Plays ${pairs[1]}` });
  if (round === 1) await inspect(page, 'club-pairing');
  await button(page, 'Save the pairings').click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

test('a club plays two rounds, with one player offline while their past is corrected', async ({ browser }) => {
  test.setTimeout(600_000);
  const folder = mkdtempSync(join(tmpdir(), 'warledger-club-'));
  const server = await startServer(folder);
  const errors = [];
  // A service worker fetches the whole app, so only the phone that reloads offline has one.
  const device = async (serviceWorkers: 'allow' | 'block' = 'block') => {
    const context = await browser.newContext({ viewport: { width: 390, height: 844 }, hasTouch: true, serviceWorkers });
    await withoutTapGuard(context);
    const page = await context.newPage();
    page.on('pageerror', (error) => errors.push(error.message));
    return page;
  };
  const served = () => Campaign.open(new FileStore(join(folder, 'league.jsonl')));
  try {
    const campaign = await Campaign.create({
      ruleset: { extends: 'trench-crusade-1.0.2', sequence: ['injuries', 'promote'] },
      seed: 'club',
    });
    for (const name of ['Ash', 'Birch', 'Cedar']) await campaign.add(rosterOf(name));
    const olga = await device();
    await olga.goto(server.hostLink);
    await expect(olga.getByText('To share a campaign')).toBeVisible();
    await olga.getByRole('link', { name: 'Start or open a campaign' }).click();
    await olga.getByLabel('Open a campaign file').setInputFiles(file('League.jsonl', await campaign.store.read()));
    await section(olga, 'League');
    await olga.getByLabel('Your name').fill('Olga');
    await button(olga, 'Publish this campaign').click();
    await sent(olga);
    await olga.getByText('Who plays each warband').click();
    await olga.getByLabel('Ash', { exact: true }).selectOption({ label: 'Olga' });
    await expect(olga.getByRole('region', { name: 'Standings' })).toContainText('Olga');

    const invite = await linkFrom(olga, 'Invite players');
    const [pia, quin, rex] = [await device('allow'), await device(), await device()];
    for (const [name, page] of Object.entries({ Pia: pia, Quin: quin, Rex: rex })) {
      await page.goto(invite);
      await page.getByLabel('Your name').fill(name);
      if (page === pia) await inspect(page, 'club-join');
      await button(page, 'Join').click();
      if (page !== rex) await button(page, `Claim ${WARBANDS[name]}`).click();
    }
    await expect(rex.getByText('You have no warband yet')).toBeVisible();
    await inspect(rex, 'club-claim');
    await rex.getByRole('link', { name: 'Add my warband' }).click();
    await addRoster(rex, file('elm.json', JSON.stringify(rosterOf('Elm'))));
    await expect(olga.getByRole('region', { name: 'People' })).toContainText('RexElm');

    await pair(olga, 1, ['Ash', 'Birch']);
    // What is ticked during the game stays when the opponent files first.
    await olga
      .getByRole('listitem')
      .filter({ hasText: /Ash v|v Ash/ })
      .getByRole('link')
      .click();
    await button(olga, /^Malach: add a deed/).click();
    await fileHalf(pia, 'Birch', 'Loss', 'Cinder');
    // A second tab of the same browser follows the first, and takes over when that is out of sight.
    const twin = await pia.context().newPage();
    await twin.goto(pia.url());
    await expect(prompt(twin)).toHaveAttribute('data-key', await promptKey(pia));
    await hide(pia, true);
    await tapDice(twin, [6]);
    await sent(twin);
    await hide(pia, false);
    await expect(pia.locator('.feed')).toContainText(/Cinder was taken out.*6/);
    await finishAny(pia);
    await expect(prompt(twin)).toBeHidden();
    // Both claim the win, which the organiser settles.
    for (const [page, warband] of [
      [olga, 'Ash'],
      [quin, 'Cedar'],
      [rex, 'Elm'],
    ]) {
      await fileHalf(page, warband, 'Win');
      await finishAny(page);
      await sent(page);
    }
    await section(olga, 'League');
    await inspect(olga, 'club-dispute');
    await button(olga, 'Settle').click();
    await button(olga, 'Cedar won').click();
    await inspect(olga, 'club-settle');
    await button(olga, 'Settle it').click();
    await pair(olga, 2, ['Birch', 'Cedar']);

    await section(pia, 'League');
    await expect(pia.getByRole('heading', { name: 'Round 2' })).toBeVisible();
    await pia.waitForFunction(() => navigator.serviceWorker.controller);
    await pia.context().setOffline(true);
    await fileHalf(pia, 'Birch', 'Win', 'Cinder', 'Malach');
    // Both tabs add to one outbox.
    await section(twin, 'Play');
    for (const [tab, faces] of [
      [pia, [5]],
      [twin, [4, 4]],
    ]) {
      await expect(prompt(twin)).toHaveAttribute('data-key', await promptKey(pia));
      await tapDice(tab, faces);
    }
    await pia.reload();
    await expect(status(pia)).toHaveText(/^Offline · \d+ waiting/);

    // Cinder did not survive the first game after all.
    const { n } = (await served()).log({ warband: 'Birch', step: 'injuries' })[0];
    await pickEntry(olga, n);
    await button(olga, 'Amend').click();
    await button(olga, 'Die showing 1').click();
    await finishPreview(olga);
    await button(olga, 'Save the amendment').click();
    await expect(olga.getByRole('dialog')).toBeHidden();
    await sent(olga);
    // A roll that comes too late is refused, and is offered again once the other is undone.
    await fileHalf(quin, 'Cedar', 'Loss', 'Malach');
    await sent(quin);
    await quin.context().setOffline(true);
    await tapDice(quin, [4, 4]);
    await section(olga, 'Play');
    await olga.getByRole('radio', { name: 'Cedar' }).check();
    await expect(prompt(olga)).toHaveAttribute('data-key', /\/cedar\/injuries\//);
    await tapDice(olga, [4, 5]);
    await sent(olga);
    await quin.context().setOffline(false);
    await expect(status(quin)).toHaveText('1 refused');
    await button(olga, 'Undo').click();
    await expect(button(quin, /^You have answered this before.*4 4/)).toBeVisible();
    await inspect(quin, 'club-answered');
    await button(quin, /^You have answered this before/).click();
    await sent(quin);
    await finishAny(quin);
    for (const [page, ...half] of [
      [olga, 'Ash', 'Draw'],
      [rex, 'Elm', 'Draw'],
    ]) {
      await fileHalf(page, ...half);
      await finishAny(page);
      await sent(page);
    }

    await pia.context().setOffline(false);
    await expect(status(pia)).toHaveText(/^3 refused/);
    await expect(status(twin)).toHaveText(/^3 refused/);
    await pia.getByRole('link', { name: 'See what to do' }).click();
    const refused = pia.getByRole('region', { name: 'Refused' });
    await expect(refused.locator('small').first()).toHaveText(/^Cinder is dead/);
    await inspect(pia, 'club-refused');
    await button(pia, 'Mend the report').click();
    await expect(pia.getByRole('dialog')).toContainText('Cinder is no longer on the roster');
    await inspect(pia, 'club-mend');
    await button(pia, 'Send it again').click();
    // Only Cinder's own roll is left over.
    await expect(refused.getByRole('listitem')).toHaveText([/^Cinder/]);
    await button(pia, 'Discard it').click();
    await inspect(pia, 'club-discard');
    await button(pia, 'Discard for good').click();
    await sent(twin);
    await twin.close();
    await section(pia, 'Play');
    await expect(pia.getByRole('heading', { name: 'Play' })).toBeAttached();
    await finishAny(pia);
    await sent(pia);

    const onServer = await served();
    expect(
      onServer.careers().find(({ warbandId, fighterId }) => warbandId === 'ash' && fighterId === 'malach').deeds,
    ).toBe(1);
    expect(onServer.log({ warband: 'Birch', step: 'injuries' }).at(-1)).toMatchObject({
      fighter: 'Malach',
      dice: [4, 4],
    });
    expect([onServer.round().outstanding, onServer.standings().map(({ games }) => games)]).toEqual([[], [2, 2, 2, 2]]);
    for (const page of [olga, pia, quin, rex])
      await expect(async () => expect((await downloadLog(page)).campaign.roster()).toEqual(onServer.roster())).toPass();
    execFileSync(process.execPath, [CLI, 'verify', join(folder, 'league.jsonl'), '--strict']);

    await pickEntry(rex, n);
    await button(rex, 'Amend').click();
    await button(rex, 'Die showing 6').click();
    await finishPreview(rex);
    await button(rex, 'Save the amendment').click();
    await rex.getByLabel('What was wrong?').fill('It was a six');
    await inspect(rex, 'club-ask');
    await button(rex, 'Ask the organiser').click();
    await expect(olga.getByRole('navigation').getByRole('link', { name: 'League' })).toHaveText('League1');
    await section(olga, 'League');
    await button(olga, 'Look at it').click();
    await expect(olga.getByRole('region', { name: 'The correction' })).toContainText('Was1Now6');
    await inspect(olga, 'club-request');
    await button(olga, 'Decline').click();
    await expect(olga.getByRole('dialog')).toBeHidden();

    const viewer = await device();
    await viewer.goto(await linkFrom(olga, 'Link for viewers'));
    await expect(viewer.getByRole('region', { name: 'Standings' })).toContainText('Birch');
    await inspect(viewer, 'club-viewer');
    await inspect(olga, 'club-league');
    await button(olga, /^Review changes/).click();
    await inspect(olga, 'club-review');
    await viewer.getByRole('radio', { name: 'Chronicle' }).check();
    await expect(viewer.frameLocator('iframe').getByText('Cinder dies').first()).toBeVisible();
    const chronicle = viewer.frameLocator('iframe').locator('html');
    expect(await chronicle.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
    await inspect(viewer, 'club-chronicle');
    await viewer.getByRole('radio', { name: 'Rosters' }).check();
    await inspect(viewer, 'club-rosters');
    expect(errors).toEqual([]);
  } finally {
    await server.stop();
    rmSync(folder, { recursive: true });
  }
});

test('Report opens the fixture beside it, though an earlier one is still owed', async ({ page }) => {
  const campaign = await Campaign.create({ ruleset: 'trench-crusade-1.0.2', seed: 'club' });
  for (const name of Object.values(WARBANDS)) await campaign.add(rosterOf(name));
  await campaign.pairRound({ pairings: [['Ash', 'Birch']] });
  await campaign.pairRound({ pairings: [['Ash', 'Cedar']] });
  await openLog(page, campaign);
  await section(page, 'League');
  await page.getByRole('listitem').filter({ hasText: 'Ash' }).getByRole('link', { name: 'Report' }).click();
  await expect(page.getByRole('group', { name: 'Who fought?' }).locator('label:has(:checked)')).toHaveText([
    'Ash',
    'Cedar',
  ]);
});
