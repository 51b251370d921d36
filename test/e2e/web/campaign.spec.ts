import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import sirv from 'sirv';
import { Draft } from '../../../src/commands/draft.ts';
import { pendingFor } from '../../../src/engine/decide.ts';
import { lineTo } from '../../../src/engine/position.ts';
import { readDocument } from '../../../src/exchange/document.ts';
import { Campaign } from '../../../src/history/campaign.ts';
import { MemoryStore } from '../../../src/history/log/store.ts';
import { sampleCampaign } from '../../../src/history/sample.ts';
import { shop } from '../../../src/web/play/order.ts';
import {
  addRoster,
  answering,
  button,
  downloadLog,
  example,
  file,
  finish,
  finishPreview,
  openLog,
  openSample,
  pickEntry,
  prompt,
  promptKey,
  section,
  takeSuggestion,
  tapDice,
  test,
} from './player.ts';
import { season } from './season.ts';

const documentOf = (name) => readDocument(readFileSync(example(name)));
const diceOf = (campaign) => campaign.log().flatMap(({ dice }) => (dice ? [dice] : []));

async function recordFirstBattle(page) {
  await page.getByRole('link', { name: 'Record a battle' }).click();
  await page.getByLabel('Scenario').fill('Relic Hunt');
  await page.getByLabel('Date').fill('2026-03-14');
  await page.getByRole('radio', { name: 'Win' }).first().check();
  await page.getByRole('checkbox', { name: 'Oda' }).uncheck();
  await page.getByLabel('Scenario').press('Enter');
  // A half-filled report outlives a reload.
  await page.reload();
  for (const [name, did] of documentOf('first-battle').sides.flatMap(({ fighters }) => Object.entries(fighters))) {
    const { deeds, outOfAction, died, ...feats } = did;
    if (deeds) await button(page, `${name}: add a deed (0 so far)`).click();
    if (outOfAction) await button(page, `${name}: out of action`).click();
    await button(page, `${name}: feats`).click();
    if (died) await page.getByRole('checkbox', { name: 'Died on the field' }).check();
    for (const [feat, count] of Object.entries(feats))
      await page.getByRole('textbox', { name: `${name}: ${feat.replace(/[A-Z]/g, ' $&')}` }).fill(String(count));
    await button(page, `${name}: feats`).click();
  }
  await button(page, 'Record battle').click();
  await expect(prompt(page)).toContainText('Voss rolls for improvement');
}

test('a campaign played offline is the one that Node plays', async ({ page, context }) => {
  await page.goto('./');
  await button(page, 'New campaign').click();
  await page.getByLabel('Dice seed').fill('Łódź 42');
  await button(page, 'Create campaign').click();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  // Before anything that loads on demand has been used.
  await context.setOffline(true);
  await page.reload();
  for (const name of ['lantern-company', 'ashen-choir']) await addRoster(page, example(name));
  await recordFirstBattle(page);

  await tapDice(page, [6, 6, 6]);
  await expect(prompt(page)).toContainText('Voss rolled a triple');
  await answering(page, () => button(page, 'Undo').click());
  await expect(prompt(page)).toContainText('Voss rolls for improvement');
  await answering(page, () => page.keyboard.type('124'));
  await answering(page, () => page.keyboard.press('Enter'));
  const waiting = await promptKey(page);
  await page.reload();
  await expect(prompt(page)).toHaveAttribute('data-key', waiting);
  await finish(page);
  await page.getByRole('link', { name: 'Carry on with Ashen Choir' }).click();
  await finish(page);
  await expect(page.getByRole('heading', { name: 'Standings' })).toBeVisible();

  await pickEntry(page, 4);
  await button(page, 'Amend').click();
  await tapDice(page, [5, 5, 5]);
  await finishPreview(page);
  await expect(page.getByRole('dialog')).toContainText(/Voss.*Abilities: \+/);
  await button(page, 'Save the amendment').click();
  await expect(page.getByRole('dialog')).toBeHidden();

  const twin = await Campaign.create({ seed: 'Łódź 42' });
  for (const name of ['lantern-company', 'ashen-choir']) await twin.add(documentOf(name));
  await twin.battle(documentOf('first-battle'));
  await twin.answer([1, 2, 4], { warband: 'Lantern Company' });
  await twin.finish();
  await twin.commit(twin.amend(4, { answer: [5, 5, 5] }).finish());
  const { path, campaign } = await downloadLog(page);
  expect(diceOf(twin).length).toBeGreaterThan(10);
  expect(diceOf(campaign)).toEqual(diceOf(twin));
  expect(campaign.roster()).toEqual(twin.roster());
  await expect(page.getByRole('banner')).toContainText('Last backup');
  const verify = spawnSync('npx', ['tsx', 'src/cli/main.ts', 'verify', path, '--strict'], { encoding: 'utf8' });
  expect(verify.status, verify.stderr).toBe(0);

  await section(page, 'Balance');
  await button(page, 'Lowest face that promotes: fewer').click();
  await page.getByRole('textbox', { name: 'Battles each' }).fill('3');
  await page.getByLabel('Trials').selectOption('200');
  await button(page, 'Run the study').click();
  await expect(page.getByRole('row', { name: /^Promotions \d/ })).toContainText('+0.', { timeout: 60_000 });
  await expect(page.locator('figure svg').first()).toBeVisible();
  await page.getByText('Open an extreme trial').click();
  await page.getByLabel('Under', { exact: true }).selectOption('1');
  await button(page, /^The highest/).click();
  await expect(page.getByRole('banner')).toContainText(/Trial \d+ \(Lowest face that promotes at 5\)/);
  await section(page, 'Rosters');
  await expect(page.locator('.figures')).toContainText('Games3');
});

test('a second tab follows the first, and a write that it missed is refused', async ({ page, context }) => {
  await openSample(page);
  const [follower, deaf] = [await context.newPage(), await context.newPage()];
  await deaf.addInitScript(() => Object.defineProperty(BroadcastChannel.prototype, 'onmessage', { set() {} }));
  for (const tab of [follower, deaf]) {
    await tab.goto(page.url());
    await expect(prompt(tab)).toBeVisible();
  }
  await tapDice(page, [6]);
  const key = await promptKey(page);
  await expect(prompt(follower)).toHaveAttribute('data-key', key);
  await button(deaf, 'Die showing 1').click();
  await expect(deaf.getByRole('alert')).toContainText('Another tab changed this campaign first');
  await expect(prompt(deaf)).toHaveAttribute('data-key', key);
  expect(diceOf((await downloadLog(deaf)).campaign).at(-1)).toEqual([6]);
});

test('opening a diverged copy merges it, and a wrong file is refused', async ({ page }) => {
  const ours = await sampleCampaign();
  const theirs = await Campaign.open(new MemoryStore(await ours.store.read()));
  await ours.finish({ warband: 'Gatehouse Rifles' });
  await theirs.finish({ warband: 'Cistern Watch' });
  await openLog(page, ours);
  await page.getByRole('link', { name: 'All campaigns' }).click();
  await page.getByLabel('Open a campaign file').setInputFiles(file('notes.txt', 'Buy more dice'));
  await expect(page.getByRole('alert')).toContainText('notes.txt: this is not a campaign file');
  await page.getByLabel('Open a campaign file').setInputFiles(file('copy.jsonl', await theirs.store.read()));
  await button(page, 'Merge').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await ours.finish();
  expect((await downloadLog(page)).campaign.roster()).toEqual(ours.roster());
});

test('the median Trench Crusade sequence takes under 30 taps', async ({ page }) => {
  const campaign = await season(2);
  const battles = lineTo(campaign.position().last).filter(({ input }) => input.type === 'battle');
  const sequences = battles.flatMap(({ n, input }) =>
    input.sides.map(({ warband }) => {
      const draft = new Draft(campaign.position(n), { newId: () => '' });
      let taps = 0;
      for (let next = pendingFor(draft.position, warband); next; next = pendingFor(draft.position, warband), taps++) {
        if (next.prompt.purpose === 'deal') shop(draft, next.prompt);
        else draft.answer(undefined, { key: next.prompt.key });
      }
      return { n, warband, taps };
    }),
  );
  const median = sequences.toSorted((a, b) => a.taps - b.taps)[sequences.length / 2];
  await campaign.startBranch('median', { at: median.n });
  await openLog(page, campaign);
  await page.goto(`${page.url()}/${median.warband}`);
  await expect(prompt(page)).toHaveAttribute('data-key', new RegExp(`/${median.warband}/`));
  let taps = 0;
  for (; await promptKey(page); taps++) await takeSuggestion(page);
  console.log(`Taps for the median of ${sequences.length} sequences: ${taps}`);
  expect(taps).toBe(median.taps);
  expect(taps).toBeLessThan(30);
});

test.describe('without the offline cache', () => {
  test.use({ serviceWorkers: 'block' });

  test('the first screen needs under 300 kB of gzipped script, and nothing comes from another host', async ({
    page,
    baseURL,
  }) => {
    const responses = [];
    page.on('response', (response) => responses.push(response));
    const fetched = async (what) => {
      await page.waitForLoadState('networkidle');
      const scripts = responses.filter((response) => new URL(response.url()).pathname.endsWith('.js'));
      const sizes = await Promise.all(scripts.map(async (script) => gzipSync(await script.body()).length));
      const size = sizes.reduce((all, each) => all + each);
      console.log(`Gzipped script for ${what}: ${(size / 1000).toFixed(1)} kB`);
      return size;
    };
    await page.goto('./');
    await expect(button(page, 'New campaign')).toBeVisible();
    expect(await fetched('the first screen')).toBeLessThan(300_000);
    await button(page, 'Open the sample campaign').click();
    await expect(prompt(page)).toBeVisible();
    while (await promptKey(page)) await takeSuggestion(page);
    expect(await fetched('the first screen and a whole sequence')).toBeLessThan(300_000);
    expect(responses.map((response) => response.url()).filter((url) => !url.startsWith(baseURL))).toEqual([]);
  });

  test('a full disk is said aloud, and the prompt stays', async ({ page, context, baseURL }) => {
    // Chromium trusts the free space that it last saw for half a minute, so the disk is small from the start.
    const devtools = await context.newCDPSession(page);
    const origin = new URL(baseURL).origin;
    await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 2 ** 20 });
    await openSample(page);
    const key = await promptKey(page);
    await page.evaluate(fillDisk);
    await button(page, 'Die showing 6').click();
    await expect(page.getByRole('alert')).toContainText('no room left');
    await expect(prompt(page)).toHaveAttribute('data-key', key);
    await devtools.send('Storage.overrideQuotaForOrigin', { origin });
    await takeSuggestion(page);
  });
});

/** In a page: writes ever smaller pieces to a database of its own, until not even a few bytes fit. */
async function fillDisk() {
  const opening = indexedDB.open('filling');
  opening.onupgradeneeded = () => opening.result.createObjectStore('pieces', { autoIncrement: true });
  await new Promise((resolve) => opening.addEventListener('success', resolve));
  const fits = (size) =>
    new Promise((resolve) => {
      const writing = opening.result.transaction('pieces', 'readwrite');
      writing.objectStore('pieces').add(crypto.getRandomValues(new Uint8Array(size)));
      writing.oncomplete = () => resolve(true);
      writing.onabort = () => resolve(false);
    });
  for (let size = 2 ** 16; size > 16; ) if (!(await fits(size))) size /= 4;
}

test('it works over plain HTTP, under any path', async ({ playwright, launchOptions }) => {
  const files = sirv('dist/web');
  const server = createServer((request, response) => {
    request.url = request.url.startsWith('/club/app/') ? request.url.slice('/club/app'.length) : '/missing';
    files(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  // Loopback counts as secure, so this server gets another name.
  const args = ['--host-resolver-rules=MAP club.test 127.0.0.1', '--no-proxy-server'];
  const browser = await playwright.chromium.launch({ ...launchOptions, args });
  try {
    const page = await browser.newPage();
    await openSample(page, `http://club.test:${server.address().port}/club/app/`);
    expect(await page.evaluate(() => isSecureContext)).toBe(false);
    await takeSuggestion(page);
    expect((await downloadLog(page)).campaign.length).toBe((await sampleCampaign()).length + 1);
    await section(page, 'Balance');
    await page.getByLabel('Trials').selectOption('20');
    await button(page, 'Run the study').click();
    await expect(page.getByRole('heading', { name: 'What was found' })).toBeVisible({ timeout: 120_000 });
  } finally {
    await browser.close();
    server.close();
  }
});
