// Chromium, a host for the page, and the desktop's mazetool, for the page's tests and benchmark.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { setTimeout as pause } from 'node:timers/promises';
import { chromium } from 'playwright-core';

/** @typedef {import('playwright-core').Page} Page */

export const pageFile = new URL('../../build-web/mazebound.html', import.meta.url);

const server = createServer((_, response) => response.setHeader('Content-Type', 'text/html').end(readFileSync(pageFile)));
await once(server.listen(0, '127.0.0.1').unref(), 'listening');
export const address = `http://127.0.0.1:${/** @type {import('node:net').AddressInfo} */ (server.address()).port}/game.html`;

export const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim(),
    args: ['--disable-gpu', '--disable-quic'],
});

/**
 * @param {string} words
 * @param {string} [input]
 */
export function mazetool(words, input) {
    const tool = process.env.MAZETOOL ?? new URL('../../build/mazetool', import.meta.url).pathname;
    return execFileSync(decodeURI(tool), words.split(' '), { input, encoding: 'utf8', maxBuffer: 1 << 28 });
}

/**
 * @template T
 * @param {string} what
 * @param {() => Promise<T>} look
 */
export async function until(what, look) {
    for (const end = Date.now() + Number(process.env.PATIENCE_MS ?? 30_000); Date.now() < end; await pause(25)) {
        const found = await look();
        if (found) return found;
    }
    assert.fail(`waited in vain for ${what}`);
}

/**
 * @param {Page} page
 * @param {RegExp} title
 */
export async function titled(page, title) {
    await until(`the title ${title}`, async () => title.test(await page.title()) && page.locator('#message').isHidden());
    await settled(page);
}

/** @param {Page} page */
export function settled(page) {
    return page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
}

/**
 * @param {Page} page
 * @param {string[]} keys
 */
export async function press(page, ...keys) {
    for (const key of keys) {
        await page.keyboard.press(key);
        await settled(page);
    }
}

/**
 * @param {Page} page
 * @param {string} name
 * @param {string} text
 */
export function drop(page, name, text) {
    return page.evaluate(([name, text]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], name));
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    }, [name, text]);
}
