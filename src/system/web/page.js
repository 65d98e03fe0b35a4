// The game in a web page. SDL brings the mouse, fingers, pads, sound and the title; this file brings the rest.
'use strict';

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 */
function element(id, kind) {
    const found = document.getElementById(id);
    if (!(found instanceof kind)) throw new Error(`the page has no ${id}`);
    return found;
}

const canvas = element('canvas', HTMLCanvasElement);
const field = element('field', HTMLInputElement);
const picker = element('picker', HTMLInputElement);
const licences = element('licences', HTMLDialogElement);
const licencesButton = element('show-licences', HTMLButtonElement);
const painter = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d', { alpha: false }));

/** @type {Program} */
let program;

/** @param {unknown} text */
function say(text) {
    element('message', HTMLElement).textContent = String(text);
}

/**
 * Calls a function of SDL.
 * @param {string} name
 * @param {(string | number | Uint8Array)[]} values
 */
function sdl(name, ...values) {
    program.ccall(name, null, values.map((value) => (typeof value === 'object' ? 'array' : typeof value)), values);
    wake();
}

// Storage. The data folder lies in memory, and each file that changes is copied to IndexedDB and to the other tabs.
// A page that is closing cannot wait for IndexedDB, so what is still on its way then goes into localStorage, which
// is small but immediate, and the next start takes it from there.

/** @typedef {Uint8Array | null} Contents null for a file that was removed */

const DATA_FOLDER = '/libsdl/Mazebound/';
const RESCUED = 'mazebound:';
const otherTabs = new BroadcastChannel('mazebound');
/** @type {Set<string>} */
const changed = new Set();
/** @type {Map<string, Contents>} */
const unstored = new Map();
/** @type {IDBDatabase | undefined} */
let database;
let storageHasFailed = false;

/** @param {string} text */
function fromBase64(text) {
    const characters = atob(text);
    const bytes = new Uint8Array(characters.length);
    for (let i = 0; i < bytes.length; i++) bytes[i] = characters.charCodeAt(i);
    return bytes;
}

/** @param {Uint8Array} bytes */
function toBase64(bytes) {
    return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answerTo(request) {
    return new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
}

/**
 * Makes a file in memory, without counting that as the game's own change.
 * @param {string} path
 * @param {Contents} contents
 */
function place(path, contents) {
    if (program.FS.analyzePath(path).exists) program.FS.unlink(path); // whoever is reading it keeps the old one
    if (contents !== null) {
        program.FS.mkdirTree(path.slice(0, path.lastIndexOf('/') + 1));
        program.FS.writeFile(path, contents, { canOwn: true });
    }
    changed.delete(path);
}

/** @param {Map<string, Contents>} files */
async function store(files) {
    files.forEach((contents, path) => unstored.set(path, contents));
    try {
        if (database === undefined) throw new Error('storage is blocked');
        const transaction = database.transaction('files', 'readwrite');
        const shelf = transaction.objectStore('files');
        // One transaction, so that a save's old file goes only if its new one is kept.
        files.forEach((contents, path) => (contents === null ? shelf.delete(path) : shelf.put(contents, path)));
        transaction.commit(); // without waiting for the page, which may be gone by then
        await new Promise((resolve, reject) => Object.assign(transaction, { oncomplete: resolve, onabort: reject }));
        for (const [path, contents] of files) {
            if (unstored.get(path) === contents) {
                unstored.delete(path);
                localStorage.removeItem(RESCUED + path);
            }
        }
    } catch {
        storageHasFailed = true;
        wake();
    }
}

function storeChanges() {
    if (changed.size === 0) return;
    /** @type {Map<string, Contents>} */
    const files = new Map();
    for (const path of changed) files.set(path, program.FS.analyzePath(path).exists ? program.FS.readFile(path) : null);
    changed.clear();
    otherTabs.postMessage(files);
    // Whatever was refused before gets another chance, and none of its removals can run ahead of it.
    void store(storageHasFailed ? new Map([...unstored, ...files]) : files);
}

/** False if they do not fit. They are then left to IndexedDB, which tells if it fails too. */
function rescueUnstored() {
    // Removals come last, for the same reason.
    const files = [...unstored].sort(([, first], [, second]) => Number(first === null) - Number(second === null));
    try {
        for (const [path, contents] of files) localStorage.setItem(RESCUED + path, contents ? `+${toBase64(contents)}` : '');
        return true;
    } catch {
        return false;
    }
}

/** @returns {Promise<Map<string, Contents>>} */
async function readStorage() {
    try {
        const opening = indexedDB.open('mazebound');
        opening.onupgradeneeded = () => opening.result.createObjectStore('files');
        database = await answerTo(opening);
        const shelf = database.transaction('files').objectStore('files');
        const [paths, contents] = await Promise.all([answerTo(shelf.getAllKeys()), answerTo(shelf.getAll())]);
        /** @type {Map<string, Contents>} */
        const rescued = new Map();
        for (const [key, text] of Object.entries(localStorage)) {
            if (key.startsWith(RESCUED)) rescued.set(key.slice(RESCUED.length), text ? fromBase64(text.slice(1)) : null);
        }
        if (rescued.size > 0) void store(rescued);
        return new Map([...new Map(paths.map((path, i) => [String(path), contents[i]])), ...rescued]);
    } catch {
        storageHasFailed = true;
        return new Map();
    }
}

/** @param {Map<string, Contents>} files */
function openDataFolder(files) {
    const { FS } = program;
    const { close, rename, unlink } = FS;
    const FOR_WRITING = 3; // O_WRONLY | O_RDWR
    /** @param {string[]} paths */
    const note = (...paths) => paths.filter((path) => path.startsWith(DATA_FOLDER)).forEach((path) => changed.add(path));
    FS.close = (stream) => (close(stream), (stream.flags & FOR_WRITING) !== 0 && note(stream.path));
    FS.rename = (from, to) => (rename(from, to), note(from, to));
    FS.unlink = (path) => (unlink(path), note(path));
    /** @param {Map<string, Contents>} some */
    const placeAll = (some) => some.forEach((contents, path) => place(path, contents && contents.slice()));
    placeAll(files);
    otherTabs.onmessage = (event) => placeAll(event.data);
}

// Files and the clipboard.

const OWN_FOLDER = '/home/web_user/';

/** @param {File} file */
async function openFile(file) {
    try {
        place(OWN_FOLDER + file.name, new Uint8Array(await file.arrayBuffer()));
        sdl('SDL_SendDropFile', 0, file.name);
    } catch {
        alert(`${file.name} cannot be read. It may be a folder, or too large.`);
    }
}

/** @param {string} path */
function download(path) {
    const link = document.createElement('a');
    link.href = URL.createObjectURL(new Blob([program.FS.readFile(path)], { type: 'application/octet-stream' }));
    link.download = path.slice(path.lastIndexOf('/') + 1);
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

// A link that begins a game is spent once it is played: a reload should offer to continue, and not begin again.
function spendLink() {
    if (/[#&](puzzle|level|daily)\b/.test(location.hash)) history.replaceState(null, '', location.href.split('#')[0]);
}

function followAddress() {
    if (location.hash !== '') sdl('SDL_SendDropText', 0, location.href);
}

/** @type {string | null} What a paste event brought, until the next frame has used it. */
let pasted = null;

/**
 * Unlike navigator.clipboard, the copy event also works on a host without HTTPS.
 * @param {string} text
 */
function copy(text) {
    /** @param {ClipboardEvent} event */
    const give = (event) => (event.clipboardData?.setData('text/plain', text), event.preventDefault());
    addEventListener('copy', give);
    if (!document.execCommand('copy')) prompt('Copy this:', text);
    removeEventListener('copy', give);
}

function listenForFiles() {
    picker.onchange = () => {
        for (const file of picker.files ?? []) void openFile(file);
        picker.value = '';
    };
    addEventListener('dragover', (event) => event.preventDefault());
    addEventListener('drop', (event) => {
        event.preventDefault();
        for (const file of event.dataTransfer?.files ?? []) void openFile(file);
    });
    addEventListener('paste', (event) => {
        event.preventDefault();
        pasted = event.clipboardData?.getData('text/plain') ?? '';
        sendKey('keydown', { code: 'ControlRight' });
        tapKey({ code: 'KeyV', keyCode: 'V'.charCodeAt(0) });
        sendKey('keyup', { code: 'ControlRight' });
    });
    addEventListener('hashchange', followAddress);
}

// Keys. SDL would swallow them all, so it listens to an element of its own, and gets copies of those that are the
// game's. Text is typed into an unseen field, which brings dead keys, input methods and a tablet's keyboard.

const PADDING = ' '.repeat(64); // so that a tablet's Backspace always has something to delete
let typed = PADDING;
/** @type {KeyboardEvent | null} It waits for its text: a frame between the two would type a letter for each. */
let typingKey = null;

/**
 * @param {string} type
 * @param {KeyboardEventInit} key
 */
function sendKey(type, { code, keyCode, location }) {
    element('keys', HTMLElement).dispatchEvent(new KeyboardEvent(type, { code, keyCode, location }));
    wake();
}

/** @param {KeyboardEventInit} key */
function tapKey(key) {
    sendKey('keydown', key);
    sendKey('keyup', key);
}

/** @param {KeyboardEvent} event */
function isBrowsersKey(event) {
    if (/^(Shift|Control|Alt|Meta)/.test(event.code)) return false;
    if (/^(F5|F6|F11|F12|Browser.*|Audio.*|Media.*)$/.test(event.code) || (event.shiftKey && event.key === 'Insert')) return true;
    if (event.ctrlKey && event.altKey) return false; // AltGr
    if (event.altKey) return event.key !== 'Enter';
    const edits = /[ACSYZ]/.test(String.fromCharCode(event.keyCode)) ||
        /^(Arrow|Backspace|Delete|Home|End|Comma|Period)/.test(event.code);
    return (event.ctrlKey || event.metaKey) && !edits;
}

function clearField() {
    field.value = typed = PADDING;
}

/** @param {KeyboardEvent} event */
function keyDown(event) {
    const INPUT_METHOD = 229;
    typingKey = null;
    if (licences.open || event.keyCode === INPUT_METHOD || isBrowsersKey(event)) return;
    const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey;
    if (document.activeElement === field && !isCommand && !/^(?!Dead)[A-Z]\w+$/.test(event.key)) {
        typingKey = event;
        return;
    }
    // A Mac tells of no release while Command is down.
    if (event.metaKey && event.key !== 'Meta') tapKey(event);
    else sendKey('keydown', event);
    event.preventDefault();
    clearField();
    if (!event.repeat) answerGesture();
}

// An input method may rewrite what it has typed, so the game is sent the difference.
function sendTyping() {
    if (typingKey !== null) sendKey('keydown', typingKey);
    typingKey = null;
    const [before, after] = [[...typed], [...field.value]];
    let same = 0;
    while (same < before.length && before[same] === after[same]) same++;
    before.slice(same).forEach(() => tapKey({ code: 'Backspace', keyCode: 8 }));
    after.slice(same).forEach((character) => sdl('SDL_SendKeyboardText', character));
    typed = field.value;
    if (typed === '') clearField();
}

function followPrompt() {
    const isTyping = program._SDL_IsTextInputActive() !== 0 && !licences.open;
    if (isTyping && document.activeElement !== field) {
        field.focus({ preventScroll: true });
        clearField();
    } else if (!isTyping) {
        field.blur();
    }
}

// Where the browser tells what is printed on the keys, the game's hints show that.
async function learnLayout() {
    const SDL_SCANCODE_A = 4;
    const layout = await navigator.keyboard?.getLayoutMap().catch(() => undefined);
    const symbols = Int32Array.from([...'abcdefghijklmnopqrstuvwxyz'],
        (letter) => (layout?.get(`Key${letter.toUpperCase()}`) || letter).charCodeAt(0));
    sdl('SDL_SetKeymap', SDL_SCANCODE_A, new Uint8Array(symbols.buffer), symbols.length, 0);
}

function listenForKeys() {
    addEventListener('keydown', keyDown);
    addEventListener('keyup', (event) => sendKey('keyup', event));
    field.oninput = sendTyping;
    void learnLayout();
}

// The picture.

function noteResize() {
    const SDL_WINDOWEVENT_SIZE_CHANGED = 6;
    program._SDL_SendWindowEvent(program._SDL_GetWindowFromID(1), SDL_WINDOWEVENT_SIZE_CHANGED, 0, 0);
    wake();
}

function fit() {
    const box = canvas.getBoundingClientRect();
    const [width, height] = [box.width, box.height].map((side) => Math.max(1, Math.round(side * devicePixelRatio)));
    if (width !== canvas.width || height !== canvas.height) Object.assign(canvas, { width, height });
    return [width, height];
}

let copied = new Int32Array();

/**
 * @param {Int32Array} pixels the whole picture, as 0xRRGGBB
 * @param {number} x
 * @param {number} y
 * @param {number} width
 * @param {number} height
 */
function show(pixels, x, y, width, height) {
    if (copied.length < width * height) copied = new Int32Array(width * height);
    const [out, stride] = [copied, canvas.width];
    for (let row = y, to = 0; row < y + height; row++) {
        for (let from = row * stride + x, end = from + width; from < end; from++) {
            const pixel = pixels[from];
            out[to++] = 0xff000000 | ((pixel & 0xff) << 16) | (pixel & 0xff00) | ((pixel >> 16) & 0xff);
        }
    }
    painter.putImageData(new ImageData(new Uint8ClampedArray(out.buffer, 0, 4 * width * height), width), x, y);
}

/** @param {boolean} wanted */
async function setFullScreen(wanted) {
    try {
        await (wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen());
    } catch {
        noteResize(); // so that the game learns that nothing has changed
    }
}

function listenForSize() {
    addEventListener('resize', noteResize);
    addEventListener('fullscreenchange', noteResize);
    canvas.addEventListener('contextrestored', noteResize);
    // A tablet's keyboard covers the page, and with it the prompt, unless the picture makes room.
    visualViewport?.addEventListener('resize', () => {
        const height = (visualViewport?.height ?? 0) * (visualViewport?.scale ?? 1);
        canvas.style.height = height < innerHeight - 1 ? `${height}px` : '';
        dispatchEvent(new Event('resize'));
    });
}

// Frames. One is run when the game's sleep is over or something has happened, and none while the tab is hidden.

/** @type {((now: number) => number) | null} Null before the start, during a frame, and after a failure. */
let gameFrame = null;
let request = 0;
let timer = 0;

function wake() {
    request ||= requestAnimationFrame(() => {
        request = 0;
        frame();
    });
}

/**
 * A pad sends no events, so it is watched through the sleep.
 * @param {number} until
 * @param {string} [before]
 */
function sleep(until, before) {
    const PAD_POLL_MS = 8;
    const pads = (navigator.getGamepads?.() ?? []).map((pad) => pad?.timestamp).join('');
    const left = until - performance.now();
    if (left <= 0 || pads !== (before ?? pads)) wake();
    else timer = window.setTimeout(sleep, pads === '' ? left : Math.min(left, PAD_POLL_MS), until, pads);
}

function frame() {
    const running = gameFrame;
    if (running === null) return;
    gameFrame = null;
    clearTimeout(timer);
    const began = performance.now();
    const rest = running(began);
    if (rest < 0) return;
    gameFrame = running;
    pasted = null;
    storeChanges();
    followPrompt();
    sleep(began + rest);
}

// Sound, the picker, copying, full screen and a tablet's keyboard are allowed only in answer to a key or a tap.
function answerGesture() {
    spendLink();
    frame();
    void program.SDL2?.audioContext?.resume();
}

function listenForPointers() {
    for (const type of ['mousemove', 'mouseup', 'wheel', 'touchstart', 'touchmove', 'touchcancel', 'focus',
        'gamepadconnected', 'gamepaddisconnected']) {
        addEventListener(type, wake);
    }
    addEventListener('gamepadconnected', spendLink); // which a browser holds back until a button is pressed
    canvas.addEventListener('mousedown', () => (focus(), answerGesture()));
    canvas.addEventListener('touchend', () => (field.blur(), answerGesture()));
    canvas.addEventListener('contextmenu', (event) => event.preventDefault());
    addEventListener('wheel', (event) => event.ctrlKey && event.stopPropagation(), { capture: true }); // it zooms
    licencesButton.onclick = () => licences.showModal();
}

/**
 * @param {(now: number) => number} step gives how long the game may sleep, or less than 0 if it has failed
 * @param {() => void} keep writes all that is unsaved
 */
function run(step, keep) {
    const leave = () => {
        frame();
        if (gameFrame !== null) keep();
        storeChanges();
        return rescueUnstored();
    };
    gameFrame = step;
    addEventListener('blur', frame);
    // While the browser asks whether to leave, IndexedDB has time for a huge save.
    addEventListener('beforeunload', (event) => leave() || storageHasFailed || event.preventDefault());
    addEventListener('pagehide', leave);
    addEventListener('visibilitychange', () => (document.hidden ? leave() : wake()));
    listenForFiles();
    listenForKeys();
    listenForSize();
    listenForPointers();
    followAddress();
    say('');
    wake();
}

const PAGE = {
    copy, download, fit, run, setFullScreen, show,
    paste: () => pasted ?? prompt('Paste it here:') ?? '', // a menu may not read the clipboard by itself
    offerKeyboard: (/** @type {boolean} */ offered) => (field.inputMode = offered ? 'text' : 'none'),
    offerLicences: (/** @type {boolean} */ offered) => (licencesButton.hidden = !offered),
    pickFile: () => picker.click(),
    storageHasFailed: () => storageHasFailed,
};

async function start() {
    const stored = readStorage();
    const packed = new Blob([fromBase64(element('wasm', HTMLScriptElement).text)]).stream();
    const wasmBinary = await new Response(packed.pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
    program = await createProgram({ wasmBinary, canvas, page: PAGE, printErr: say, stdin: () => null });
    openDataFolder(await stored);
    program.FS.chdir(OWN_FOLDER);
    program.ccall('SDL_SetHint', null, ['string', 'string'], ['SDL_EMSCRIPTEN_KEYBOARD_ELEMENT', '#keys']);
    program.callMain([]);
}

addEventListener('error', (event) => say(`Mazebound has stopped: ${event.message}. Reload the page to go on.`));
start().catch((error) => say(`Mazebound cannot start. It needs a browser from 2023 or later. (${error})`));
