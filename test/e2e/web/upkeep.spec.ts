import { expect } from '@playwright/test';
import { sampleCampaign } from '../../../src/history/sample.ts';
import { inspect } from './inspect.ts';
import { button, downloadLog, openLog, openSample, pickEntry, prompt, section, test } from './player.ts';

async function save(page, name) {
  await expect(prompt(page).or(button(page, name))).toBeVisible();
  if (await prompt(page).isVisible()) await button(page, 'Finish with suggestions').click();
  await button(page, name).click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

test("an organiser's corrections reach the log", async ({ page }) => {
  const sample = await sampleCampaign();
  await sample.finish();
  await openLog(page, sample);
  await section(page, 'Rosters');
  await button(page, 'Recruit').click();
  await page.getByLabel('Name', { exact: true }).fill('Stray');
  await save(page, 'Add fighter');
  await button(page, 'Adjust Stray').click();
  await page.getByLabel('Kit', { exact: true }).fill('Shovel');
  await page.keyboard.press('Enter');
  await save(page, 'Save changes');

  await pickEntry(page, sample.length + 2);
  await button(page, 'Amend').click();
  await button(page, 'Scars: more').click();
  await button(page, 'Preview').click();
  await save(page, 'Save the amendment');
  await pickEntry(page, 4);
  await button(page, 'Add a battle before').click();
  await page.getByRole('checkbox', { name: 'Cistern Watch' }).check();
  await page.getByRole('radio', { name: 'Bye' }).check();
  await button(page, 'Preview').click();
  await save(page, 'Save the amendment');

  await section(page, 'Rosters');
  await page.getByRole('radio', { name: 'Tallow Congregation' }).check();
  await page.getByText('Leaving the campaign?').click();
  await button(page, 'Withdraw Tallow Congregation').click();
  await expect(page.getByRole('row', { name: /Tallow Congregation Withdrawn/ })).toBeVisible();
  await section(page, 'Timeline');
  await page.getByLabel('Find entries').fill('withdraws');
  await button(page, /Tallow Congregation withdraws/).click();
  await button(page, 'Amend').click();
  await button(page, 'Void it').click();
  await save(page, 'Save the amendment');
  await section(page, 'Campaign');
  await button(page, 'Change the rules').click();
  await page.getByRole('radio', { name: /^trench-crusade-playtest/ }).check();
  await save(page, 'Adopt these rules');

  const { campaign } = await downloadLog(page);
  const [rifles, heretics] = campaign.roster().warbands;
  expect(rifles.fighters.find(({ name }) => name === 'Stray')).toMatchObject({ kit: ['Shovel'], scars: 1 });
  expect(heretics.withdrawn).toBe(false);
  expect(campaign.log()[3].summary).toMatch(/Cistern Watch.*bye/);
  expect(campaign.rules.name).toBe('trench-crusade-playtest');
});

test('the theme and the name outlive a reload, and a deleted campaign is gone', async ({ page }) => {
  await openSample(page);
  await section(page, 'Campaign');
  await page.getByRole('radio', { name: 'Dark' }).check();
  await page.getByLabel('Campaign name').fill('Spring league');
  await button(page, 'Rename').click();
  await expect(page.getByRole('banner')).toContainText('Spring league');
  await page.reload();
  await expect(page.getByRole('banner')).toContainText('Spring league');
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(25, 23, 20)');
  await page.getByRole('radio', { name: 'Automatic' }).check();
  const address = page.url();
  await button(page, 'Delete from this device').click();
  await inspect(page, 'delete');
  await button(page, 'Delete for good').click();
  await expect(button(page, 'New campaign')).toBeVisible();
  await expect(page.getByRole('link', { name: /Spring league/ })).toHaveCount(0);
  await page.goto(address);
  await expect(page.getByRole('heading', { name: 'This campaign could not be opened' })).toBeVisible();
  await expect(button(page, 'Download what is stored')).toHaveCount(0);
  await inspect(page, 'missing');
});
