// Times the page in Chromium: its first frame, its cost when idle, and the longest frame of each kind of long work.
// Files that are named on the command line are opened too.
import { readFileSync } from 'node:fs';
import { address, browser, drop, mazetool, press, titled } from './browser.mjs';

/** @typedef {import('playwright-core').Page} Page */

/**
 * Processor time comes from a trace of the page's thread, so other programs hardly change it.
 * @param {string} name
 * @param {string} fragment
 * @param {(page: Page) => Promise<unknown>} work
 */
async function measure(name, fragment, work) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, deviceScaleFactor: Number(process.env.SCALE ?? 1) });
    await page.goto(address + fragment);
    await titled(page, /Mazebound/);
    await page.waitForTimeout(1500);
    await browser.startTracing(page, { categories: ['devtools.timeline'] });
    const began = Date.now();
    await work(page);
    await page.waitForTimeout(4000);
    const elapsed = Date.now() - began;
    /** @type {{ name: string, tdur?: number }[]} */
    const events = JSON.parse(String(await browser.stopTracing())).traceEvents;
    const calls = events.filter((event) => event.name === 'FunctionCall').map((event) => (event.tdur ?? 0) / 1000);
    const share = (100 * calls.reduce((sum, ms) => sum + ms, 0)) / elapsed;
    console.log(`${name}: longest frame ${Math.max(0, ...calls).toFixed(0)} ms, ${share.toFixed(1)}% of a core (${await page.title()})`);
    await page.close();
}

for (let start = 0; start < 3; start++) {
    const page = await browser.newPage();
    await page.addInitScript(() => {
        const paint = CanvasRenderingContext2D.prototype.putImageData;
        CanvasRenderingContext2D.prototype.putImageData = function () {
            CanvasRenderingContext2D.prototype.putImageData = paint;
            console.log(`first frame: ${performance.now().toFixed(0)} ms`);
        };
    });
    const [line] = await Promise.all([page.waitForEvent('console'), page.goto(address)]);
    console.log(line.text());
    await page.close();
}

const maze = mazetool('generate --size 1023x1023 --seed 1');
const smaller = mazetool('generate --size 511x511 --seed 1');
await measure('waiting for a move', '#puzzle=1', async () => {});
for (const level of [1, 3, 4]) {
    await measure(`night 7, level ${level}, with a hint`, '', async (page) => {
        await page.evaluate((level) => (location.hash = `seed=7&night=7&level=${level}&wall-probability=.45`), level);
        await titled(page, /Level/);
        await press(page, 'F2');
    });
}
await measure('a maze of 1023x1023', '', (page) => drop(page, 'maze.txt', maze));
await measure('a trace of 511x511', '#lab', async (page) => {
    await drop(page, 'maze.txt', smaller);
    await page.waitForTimeout(2000);
    await press(page, 'f');
    await drop(page, 'trace.txt', mazetool('solve - --trace --first', smaller));
});
for (const path of process.argv.slice(2)) {
    await measure(path, '#lab', (page) => drop(page, 'file.txt', readFileSync(path, 'utf8')));
}
await browser.close();
