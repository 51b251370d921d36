import { expect } from '@playwright/test';
import { Campaign } from '../../../src/history/campaign.ts';
import { button, openLog, test } from './player.ts';

test('the builder prices a variant as the quartermaster does', async ({ page }) => {
  await openLog(page, await Campaign.create({ ruleset: 'trench-crusade-1.0.2' }));
  await page.getByLabel('Or the starter of a variant').selectOption('House of Wisdom');
  await expect(page.getByText('Alembic Circle').first()).toBeVisible();
  await button(page, /Build from the unit list/).click();
  await page.getByRole('dialog').getByLabel('Variant').selectOption('Papal States Intervention Force');
  await button(page, /^Yeoman/).click();
  await expect(page.getByText('1 fighter worth 36 ducats. In hand: 464 ducats, 11 glory.')).toBeVisible();
  await button(page, /^Mechanized Heavy Infantry/).click();
  await page.getByLabel('Kit').last().selectOption({ label: 'Machine Armour (10 ducats)' });
  await expect(page.getByText('must include 1 of Trench Cleric')).toBeVisible();
  await page.screenshot({ path: `/tmp/wt/vshot-${page.viewportSize().width}.png` });
});
