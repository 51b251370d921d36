// Checks one screen for accessibility and layout. Set WEB_SCREENSHOTS to a folder to keep pictures of it too.
import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { settled } from './player.ts';

export const SMALL = { width: 375, height: 553 };
const PHONE = { width: 390, height: 844 };
const LAPTOP = { width: 1280, height: 800 };

/** Runs in the page. */
function layoutFaults() {
  const top = document.querySelector('dialog[open]') ?? document.body;
  const wide = [document.documentElement, top].filter((each) => each.scrollWidth > each.clientWidth);
  const small = [...top.querySelectorAll('a, button, input, select, summary')]
    .filter((each) => each.checkVisibility())
    .map((each) => each.closest('label') ?? each)
    .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44);
  const broken = new Set();
  const [texts, range] = [document.createTreeWalker(top, NodeFilter.SHOW_TEXT), new Range()];
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    range.selectNode(text);
    if (
      text.parentElement.closest('.unseen') ||
      !text.parentElement.checkVisibility() ||
      range.getClientRects().length < 2
    )
      continue;
    // A longer word may not fit on any line.
    for (const { 0: word, index } of text.data.matchAll(/(?<!\S)\p{L}{2,14}(?!\p{L})/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (new Set([...range.getClientRects()].flatMap(({ width, y }) => (width > 0 ? y : []))).size > 1)
        broken.add(word);
    }
  }
  return [
    ...wide.map((each) => `${each.tagName} scrolls sideways`),
    ...small.map((each) => `under 44 px: ${each.outerHTML.slice(0, 120)}`),
    ...[...broken].map((word) => `"${word}" is broken`),
  ];
}

/** The words of charts that are shortened, lie outside their chart, or lie on each other. */
export function cutLabels() {
  return [...document.querySelectorAll('figure svg')].flatMap((svg) => {
    const frame = svg.getBoundingClientRect();
    const labels = [...svg.querySelectorAll('text')].map((text) => [text.textContent, text.getBoundingClientRect()]);
    const overlap = (a, b) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 4;
    return labels
      .filter(
        ([text, box]) =>
          text.includes('…') ||
          box.left < frame.left - 1 ||
          box.right > frame.right + 1 ||
          box.top < frame.top - 3 ||
          box.bottom > frame.bottom + 3 ||
          labels.some(([, other]) => other !== box && overlap(box, other)),
      )
      .map(([text]) => `${text}, in ${svg.getAttribute('aria-label')}`);
  });
}

async function view(page, size, colorScheme, text = '') {
  await page.setViewportSize(size);
  await page.emulateMedia({ colorScheme });
  await page.evaluate((fontSize) => Object.assign(document.documentElement.style, { fontSize }) && null, text);
}

async function keepPictures(page, name) {
  for (const size of [SMALL, PHONE, LAPTOP])
    for (const [theme, text] of [['light'], ['dark'], ['light', '150%'], ['dark', '150%']]) {
      await view(page, size, theme, text);
      await page.screenshot({
        path: `${process.env.WEB_SCREENSHOTS}/${name}-${size.width}-${theme}${text ? '-large' : ''}.png`,
      });
    }
}

export async function inspect(page, name) {
  const size = page.viewportSize();
  // Some screens and dialogs load on demand.
  await page.waitForFunction(
    () =>
      !document.querySelector('.loading') && location.hash.includes('?') === !!document.querySelector('dialog[open]'),
  );
  await settled(page);
  if (process.env.WEB_SCREENSHOTS) await keepPictures(page, name);
  // The two widths share the themes between them, which halves the slowest part. Only colours differ in the second.
  for (const [each, theme] of [
    [LAPTOP, 'dark'],
    [{ width: 360, height: 740 }, 'light'],
  ]) {
    await view(page, each, theme);
    const runOnly = theme === 'dark' ? ['color-contrast', 'scrollable-region-focusable'] : undefined;
    // Sending axe to the page takes almost as long as running it, so a page that has it gets an empty script.
    const axeSource = (await page.evaluate(() => 'axe' in window)) ? ';' : undefined;
    const { violations } = await new AxeBuilder({ page, axeSource })
      .setLegacyMode()
      .options({ resultTypes: ['violations'], iframes: false, runOnly })
      .analyze();
    const grave = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
    const faults = [...grave.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), ...(await page.evaluate(layoutFaults))];
    faults.push(...(await page.evaluate(cutLabels)));
    expect.soft(faults, `${name} at ${each.width} px`).toEqual([]);
  }
  await view(page, SMALL, 'light', '150%');
  expect.soft(await page.evaluate(layoutFaults), `${name} with large text`).toEqual([]);
  await view(page, size, 'light');
}
