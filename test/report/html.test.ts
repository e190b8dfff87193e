import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Browser } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { chromiumPath, launchChromium } from '../../scripts/chromium.ts';
import { htmlReport } from '../../src/report/html/document.ts';
import { checkOf, crowd, finding, home, labelled, linkedPair, poster, vault } from './checks.ts';

describe.skipIf(!chromiumPath)('the page, in Chromium', () => {
  let browser: Browser;
  let faults = [];

  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterEach(() => expect(faults).toEqual([]));
  afterAll(() => browser?.close());

  async function open(skills, viewport = { width: 1360, height: 900 }) {
    const { report } = await checkOf('audit', skills);
    writeFileSync(home('report.html'), htmlReport(report, new Map(), home()));
    const address = pathToFileURL(home('report.html')).href;
    const page = await browser.newPage({ viewport });
    faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => faults.push(message.text()));
    page.on('request', (request) => request.url() !== address && faults.push(request.url()));
    await page.goto(address);
    return page;
  }

  const five = () => [...linkedPair(), vault(), poster(), labelled('odd', {}, { findings: [finding('WARN')] })];

  it('shows skills against capabilities, and evidence on a click', async () => {
    const page = await open(five());
    expect(await page.locator('.verdict').textContent()).toBe('BLOCK');
    expect(await page.locator('.matrix tbody tr').count()).toBe(5);
    await page.getByTitle("vault can read others' secrets").click();
    expect(await page.locator('.panel .quote').allInnerTexts()).toEqual(['run.sh:1\nuse cred_access']);
    await page.locator('#findings .item').click();
    expect(await page.locator('.panel').innerText()).toContain('It does something odd.');
  });

  it('makes a link stand out, tells its story, and gives the fix', async () => {
    const page = await open(five());
    const strokeOf = (grade) =>
      page
        .locator(`.edge.${grade} .line`)
        .first()
        .evaluate((line) => Number.parseFloat(getComputedStyle(line).strokeWidth));
    expect(await strokeOf('linked')).toBeGreaterThan(2 * (await strokeOf('open')));
    await page.locator('.risk.open').first().click();
    expect(await page.locator('.panel').innerText()).toContain('poster can send to any address');
    await page.locator('.risk.linked').press('Enter');
    expect(await page.locator('.panel .story .place').allInnerTexts()).toEqual([
      'collect.sh:2',
      'collect.sh:3',
      'send.sh:4',
      'send.sh:5',
    ]);
    expect(await page.locator('#fixes code').first().innerText()).toBe(
      'skillguard remove collector --dir ~/skills --force',
    );
  });

  it("keeps a skill's text as text", async () => {
    const markup = '</script><!--<img src=x onerror="document.title=1">&amp;';
    const page = await open([vault(`${markup.replaceAll('/', '')}\u202e`, { excerpt: markup }), poster()]);
    expect(await page.locator('.panel code').first().textContent()).toBe(markup);
    expect(await page.locator('.matrix').innerText()).toContain('\\u{202e}');
    expect(await page.locator('img').count()).toBe(0);
    expect(await page.title()).toBe('skillguard audit: DANGER');
  });

  it('forbids markup from strings, and any request', async () => {
    const page = await open(five());
    await expect(page.evaluate(() => Object.assign(document.body, { innerHTML: '<b>' }))).rejects.toThrow(
      'TrustedHTML',
    );
    await expect(page.evaluate(() => fetch('data:,x'))).rejects.toThrow('Failed to fetch');
    faults = [];
  });

  it('draws little of 2,000 skills at once, and finds any of them', async () => {
    const skills = crowd(2000);
    const page = await open(skills);
    expect(await page.locator('body *').count()).toBeLessThan(2000);
    await page.locator('#skills .more').click();
    expect(await page.locator('.matrix tbody tr').count()).toBe(150);
    await page.locator('.sort', { hasText: 'sys_info' }).click();
    expect(await page.locator('.matrix tbody td:last-child .open').count()).toBe(50);
    await page.getByLabel('Filter').fill(skills[1999].name);
    expect(await page.locator('.matrix tbody .name').allInnerTexts()).toEqual([skills[1999].name]);
  });

  it('fits a phone, where the evidence opens over the page', async () => {
    const page = await open(five(), { width: 390, height: 800 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    expect(await page.locator('.panel').isVisible()).toBe(false);
    await page.locator('#findings .item').click();
    expect(await page.locator('.panel').isVisible()).toBe(true);
  });

  it('says so when the set is empty', async () => {
    expect(await (await open([])).locator('#skills').innerText()).toContain('No skill is installed.');
  });
});
