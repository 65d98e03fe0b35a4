// Times the page in Chromium: its first frame, its cost when idle, and the longest frame of each kind of long work.
// Files that are named on the command line are opened too.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { address, browser, drop, mazetool, press, titled } from './browser.mjs';

/** @typedef {import('playwright-core').Page} Page */

/** @typedef {{ name: string, pid: number, tid: number, tdur?: number }} TraceEvent */

const folder = mkdtempSync(join(tmpdir(), 'mazebound-'));

/**
 * @param {string} name
 * @param {string} text
 */
function write(name, text) {
    writeFileSync(join(folder, name), text);
    return join(folder, name);
}

/** @param {string} fragment */
async function open(fragment) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, deviceScaleFactor: Number(process.env.SCALE ?? 1) });
    await page.goto(address + fragment);
    await titled(page, /Mazebound/);
    await page.waitForTimeout(1500);
    return page;
}

/**
 * Processor time comes from a trace of the page's thread, so other programs hardly change it.
 * @param {string} name
 * @param {Page} page
 * @param {() => Promise<unknown>} work
 */
async function measure(name, page, work) {
    await browser.startTracing(page, { categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'] });
    const began = Date.now();
    await work();
    await page.waitForTimeout(8000);
    const elapsed = Date.now() - began;
    /** @type {TraceEvent[]} */
    const events = JSON.parse(String(await browser.stopTracing())).traceEvents;
    const ours = events.find((event) => event.name === 'FunctionCall');
    const tasks = events.filter(({ name, pid, tid }) => name === 'RunTask' && pid === ours?.pid && tid === ours.tid)
        .map((event) => (event.tdur ?? 0) / 1000).sort((first, second) => second - first);
    const share = (100 * tasks.reduce((sum, ms) => sum + ms, 0)) / elapsed;
    console.log(`${name}: longest frames ${tasks.slice(0, 4).map(Math.round).join(', ')} ms, ${share.toFixed(1)}% of a core (${await page.title()})`);
}

/**
 * @param {string} name
 * @param {Page} page
 * @param {string} path
 */
function measureOpening(name, page, path) {
    return measure(name, page, () => page.setInputFiles('#picker', path));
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

const page = await open('#puzzle=1');
await measure('waiting for a move', page, async () => {});
for (const level of [1, 3, 4]) {
    await measure(`night 7, level ${level}, with a hint`, page, async () => {
        await page.evaluate((level) => (location.hash = `seed=7&night=7&level=${level}`), level);
        await titled(page, new RegExp(`Level ${level}`));
        await press(page, 'F2');
    });
}
await page.close();

for (const side of [1023, 2047, 4095]) {
    const page = await open('');
    await measureOpening(`opening a maze of ${side} a side`, page, write('maze.txt', mazetool(`generate --size ${side}x${side} --seed 1`)));
    await measure('moving in it', page, () => press(page, 'ArrowRight', 'ArrowDown'));
    await page.reload();
    await titled(page, /^Mazebound$/);
    await page.waitForTimeout(1500);
    await measure('continuing it', page, () => press(page, 'c'));
    await page.close();
}

const lab = await open('#lab');
const corridor = Array.from({ length: 30 }, (_, column) => `(0, ${column})`).join(', ');
await drop(lab, 'maze.txt', `S${'.'.repeat(28)}E`);
await lab.waitForTimeout(1000);
await press(lab, 'f');
await measureOpening('a trace of 200,000 lines', lab, write('trace.txt', `Considering: [${corridor}]\n`.repeat(200_000)));
await lab.close();

for (const path of process.argv.slice(2)) {
    const page = await open('');
    await measureOpening(path, page, path);
    await page.close();
}
await browser.close();
rmSync(folder, { recursive: true });
