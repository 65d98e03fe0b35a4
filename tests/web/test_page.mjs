// Plays build-web/mazebound.html in Chromium, and compares it with build/mazetool. .ci/web-check runs it.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { address, browser, drop, mazetool, pageFile, press, settled, titled, until } from './browser.mjs';

/** @typedef {import('playwright-core').Page} Page */
/** @typedef {(fragment: string, title: RegExp, from?: string) => Promise<Page>} Open */

const TITLE = /^Mazebound$/;
const TABLET = { hasTouch: true, isMobile: true, deviceScaleFactor: 2, viewport: { width: 1024, height: 768 } };
const FIRST_STEPS = /First Steps/; // puzzle 1, which five steps to the right win

after(() => browser.close());

/**
 * A test with a browser profile of its own. It also fails on any request but the page's, and on any error.
 * @param {string} name
 * @param {(open: Open, profile: import('playwright-core').BrowserContext) => Promise<void>} play
 * @param {import('playwright-core').BrowserContextOptions} [options]
 */
function check(name, play, options) {
    test(name, async () => {
        const profile = await browser.newContext({ viewport: { width: 800, height: 450 }, ...options });
        /** @type {string[]} */
        const faults = [];
        profile.on('request', (request) => [address, pageFile.href].includes(request.url().split('#')[0]) || faults.push(request.url()));
        profile.on('weberror', (error) => faults.push(String(error.error())));
        profile.on('console', (line) => line.type() === 'error' && faults.push(line.text()));
        try {
            await play(async (fragment, title, from = address) => {
                const page = await profile.newPage();
                await page.goto(from + fragment);
                await titled(page, title);
                return page;
            }, profile);
        } finally {
            await profile.close();
            assert.deepEqual([...new Set(faults)], []);
        }
    });
}

/**
 * The saved games that IndexedDB holds.
 * @param {Page} page
 */
async function saves(page) {
    const files = await page.evaluate(async () => {
        const shelf = (await answerTo(indexedDB.open('mazebound'))).transaction('files').objectStore('files');
        return (await answerTo(shelf.getAll())).map((bytes) => new TextDecoder().decode(bytes));
    });
    return files.filter((text) => text.startsWith('mazebound replay'));
}

/**
 * @param {Page} page
 * @param {RegExp} pattern
 */
function saved(page, pattern) {
    return until(`a save with ${pattern}`, async () => (await saves(page)).find((text) => pattern.test(text)));
}

/**
 * Waits for a notice. It is painted, so it is looked for in the game's memory, above the program's own text.
 * @param {Page} page
 * @param {string} text
 */
function told(page, text) {
    return until(text, () => page.evaluate((text) => {
        const heap = program.HEAPU8.subarray(8 << 20);
        return new TextDecoder('latin1').decode(heap).includes(text);
    }, text));
}

/**
 * @param {Page} page
 * @param {number} count
 */
function stepRight(page, count) {
    return press(page, ...Array(count).fill('ArrowRight'));
}

/**
 * @param {Page} page
 * @param {string} key
 */
async function downloadBy(page, key) {
    const [download] = await Promise.all([page.waitForEvent('download'), press(page, key)]);
    return readFileSync(await download.path(), 'utf8');
}

test('the page is under 1.6 MB gzipped', () => assert.ok(gzipSync(readFileSync(pageFile)).length < 1_600_000));

for (const from of [address, pageFile.href]) {
    check(`from ${new URL(from).protocol} a game survives a reload straight after a move`, async (open) => {
        const page = await open('#puzzle=1', FIRST_STEPS, from);
        await stepRight(page, 2);
        await page.reload();
        await titled(page, TITLE);
        await press(page, 'c');
        await titled(page, FIRST_STEPS);
        await stepRight(page, 3);
        assert.match(mazetool('verify -', await saved(page, /^won yes$/m)), /won, moves 5/);
    });
}

check('a save that is too large for localStorage survives a closed tab', async (open) => {
    const page = await open('', TITLE);
    page.on('dialog', (question) => setTimeout(() => question.accept(), 3000));
    await drop(page, 'large.txt', mazetool('generate --size 2301x2301 --seed 1'));
    await titled(page, /large/);
    await press(page, 'ArrowRight', 'ArrowDown');
    await Promise.all([page.waitForEvent('close'), page.close({ runBeforeUnload: true })]);
    await saved(await open('', TITLE), /^\d+ step /m);
});

check('a closed tab and two tabs at once lose no game', async (open) => {
    const [first, second] = [await open('#puzzle=1', FIRST_STEPS), await open('#puzzle=1', FIRST_STEPS)];
    await stepRight(first, 1);
    await stepRight(second, 3);
    await first.close({ runBeforeUnload: true });
    await second.close({ runBeforeUnload: true });
    const third = await open('', TITLE);
    await until('two games', async () => (await saves(third)).length === 2);
    assert.deepEqual((await saves(third)).map((text) => text.match(/^\d+ step /gm)?.length).sort(), [1, 3]);
});

for (const [state, spoil] of Object.entries({
    blocked: () => ['indexedDB', 'localStorage'].forEach((name) => Object.defineProperty(window, name, {
        get() { throw new DOMException('blocked', 'SecurityError'); },
    })),
    full: () => { IDBObjectStore.prototype.put = () => { throw new DOMException('full', 'QuotaExceededError'); }; },
})) {
    check(`storage that is ${state} is said, and play goes on`, async (open, profile) => {
        await profile.addInitScript(spoil);
        const page = await open('#puzzle=1', FIRST_STEPS);
        await stepRight(page, 2);
        await told(page, 'storage is full or blocked');
        await press(page, 'Escape', 't');
        await titled(page, TITLE);
        await press(page, 'c');
        await titled(page, FIRST_STEPS);
    });
}

check("boards and replays equal the desktop's", async (open) => {
    /** @param {string} replay */
    const board = (replay) => /^board [^]*?^check \w+$/m.exec(replay)?.[0] ?? assert.fail('no board');
    for (const [night, level] of [[1, 1], [1, 2], [1, 3], [1, 4], [3, 1], [5, 3], [7, 2], [7, 4]]) {
        const seed = 10 * night + level;
        const flags = [`seed=${seed}`, `night=${night}`, `level=${level}`, ...(night === 1 ? ['wall-probability=.3', 'zombies=9'] : [])];
        const page = await open(`#${flags.join('&')}`, new RegExp(`Level ${level}`));
        const ours = await until('a move', async () => {
            await press(page, 'ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown', ...(level === 2 ? ['Enter'] : []));
            await page.evaluate(() => dispatchEvent(new Event('pagehide')));
            return (await saves(page)).find((text) => text.includes(`\nseed ${seed}\n`));
        });
        const theirs = mazetool(`autoplay --${flags.join(' --')} -o -`);
        assert.equal(board(ours), board(theirs));
        mazetool('verify -', ours);
        await drop(page, 'desktop.replay', theirs); // which opens only if every checksum holds
        await titled(page, TITLE);
        assert.equal(mazetool('verify -', await downloadBy(page, 'n')), mazetool('verify -', theirs));
        await page.close();
    }
});

check('a bad link is refused as text, and a changed one is followed', async (open) => {
    const page = await open('#seed=<img/src=x>', TITLE);
    await told(page, "'<img/src=x>'");
    assert.equal(await page.locator('img').count(), 0);
    await page.evaluate(() => (location.hash = 'puzzle=1'));
    await titled(page, FIRST_STEPS);
});

check('a swipe steps, and the page stays still', async (open, profile) => {
    const page = await open('#puzzle=1', FIRST_STEPS);
    const device = await profile.newCDPSession(page);
    for (let swipe = 0; swipe < 5; swipe++) {
        await device.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: 300, y: 400 }] });
        await Promise.all([
            device.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x: 420, y: 380 }] }),
            device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] }),
        ]);
        await settled(page);
    }
    await saved(page, /^won yes$/m);
    assert.deepEqual(await page.evaluate(() => [scrollX, scrollY, visualViewport?.scale, canvas.width]), [0, 0, 1, 2048]);
}, TABLET);

check('a tablet has its buttons before the first touch', async (open) => {
    const page = await open('#puzzle=1', FIRST_STEPS);
    await page.touchscreen.tap(80, 745); // Wait, where a keyboard's line has the arrows
    await saved(page, /^\d+ wait /m);
}, TABLET);

check("a tablet's keyboard comes only where taps cannot answer", async (open) => {
    /** @param {Page} page */
    const keyboard = (page) => page.evaluate(() => document.activeElement === field && field.inputMode);
    assert.equal(await keyboard(await open('#seed=7&level=2', /Level 2/)), 'none');
    assert.equal(await keyboard(await open('#seed=7&level=3', /Level 3/)), 'none');
    const page = await open('', TITLE);
    await press(page, 'n', 't');
    assert.equal(await keyboard(page), 'text');
}, TABLET);

check('a pad steps, and spends the link', async (open) => {
    const page = await open('#puzzle=1', FIRST_STEPS);
    await page.evaluate(async () => {
        const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
        const gamepad = { id: 'pad', index: 0, connected: true, mapping: 'standard', timestamp: 1, axes: [0, 0, 0, 0], buttons };
        Object.assign(navigator, { getGamepads: () => [gamepad] });
        dispatchEvent(Object.assign(new Event('gamepadconnected'), { gamepad }));
        for (let change = 0; change < 10; change++) {
            await new Promise((done) => setTimeout(() => requestAnimationFrame(done), 100));
            buttons[15] = { pressed: change % 2 === 0, value: 1 - (change % 2) };
            gamepad.timestamp++;
        }
    });
    await saved(page, /^won yes$/m);
    assert.equal(page.url(), address); // so that a reload offers to continue
});

check('a picked puzzle takes a typed title, and comes back as a download and as a link', async (open) => {
    const page = await open('#lab', TITLE);
    const picking = page.waitForEvent('filechooser');
    await settled(page);
    await press(page, 'o');
    await (await picking).setFiles({ name: 'été.txt', mimeType: 'text/plain', buffer: Buffer.from(mazetool('puzzle --number 1')) });
    await told(page, 'First Steps');
    await press(page, 'm', 't', 'Control+a');
    await page.keyboard.type('<b>Zoë Ж!');
    await press(page, 'Backspace', 'Enter');
    assert.match(await downloadBy(page, 'v'), /^title <b>Zoë Ж\n@\.{4}E$/m);
    await press(page, 'Control+c');
    const link = await page.evaluate(() => navigator.clipboard.readText());
    assert.match(mazetool(`puzzle --code ${link}`), /^@\.{4}E$/m);
    assert.ok(link.startsWith(`${address}#puzzle=`));
    const other = await open('', TITLE);
    await press(other, 'Control+v');
    await titled(other, /Mazebound - /);
    await stepRight(other, 5);
    await saved(other, /^won yes$/m);
}, { permissions: ['clipboard-read'] });

check('a letter is typed once, though a frame falls between its key and its text', async (open, profile) => {
    const page = await open('#seed=7&level=2', /Level 2/);
    const device = await profile.newCDPSession(page);
    for (const letter of 'DN') {
        const key = { code: `Key${letter}`, key: letter, windowsVirtualKeyCode: letter.charCodeAt(0) };
        await device.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', ...key });
        await settled(page);
        await device.send('Input.dispatchKeyEvent', { type: 'char', text: letter, ...key });
        await device.send('Input.dispatchKeyEvent', { type: 'keyUp', ...key });
    }
    await until('a fill', async () => (await press(page, 'Enter'), (await saves(page)).length));
    await saved(page, /^\d+ fill 3 13 /m);
});

check('the browser keeps its own keys', async (open) => {
    const page = await open('', TITLE);
    const keys = [['F5'], ['F11'], ['F12'], ...[...'LRTW0=-'].map((key) => [key, 'Ctrl']), ['F1'], ['Tab'], ['S', 'Ctrl']];
    const taken = await page.evaluate((keys) => keys.filter(([key, control]) => !dispatchEvent(new KeyboardEvent('keydown', {
        key, code: key, keyCode: key.charCodeAt(0), ctrlKey: Boolean(control), cancelable: true,
    }))), keys);
    assert.deepEqual(taken, keys.slice(-3));
});

check('it resizes, fills the screen, sounds, and shows its licences', async (open) => {
    const page = await open('', TITLE);
    await page.setViewportSize({ width: 900, height: 600 });
    await until('the far corner to be painted', () => page.evaluate(() => painter.getImageData(1349, 899, 1, 1).data[2] > 0));
    await page.getByRole('button', { name: 'Licences' }).click();
    for (const name of ['SDL2', 'SDL2_ttf', 'FreeType', 'libpng', 'zlib', 'JetBrains Mono', 'musl', 'Emscripten']) {
        assert.ok(await page.getByText(name, { exact: true }).isVisible(), name);
    }
    await press(page, 'Escape');
    for (const wanted of [true, false]) {
        await press(page, 'Alt+Enter');
        await until('full screen to change', () => page.evaluate((wanted) => Boolean(document.fullscreenElement) === wanted, wanted));
    }
    await until('a sound', () => page.evaluate(() => program.SDL2?.audioContext?.state === 'running' &&
        program.SDL2.audio?.currentOutputBuffer?.getChannelData(0).some((sample) => sample !== 0)));
}, { deviceScaleFactor: 1.5 });

check("the daily game has the player's own date", async (open, profile) => {
    await profile.clock.setFixedTime('2026-03-01T12:00:00Z');
    const page = await open('#daily', /Level 1/);
    await press(page, 'ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown');
    await saved(page, /^seed 20260302$/m);
}, { timezoneId: 'Pacific/Kiritimati' });
