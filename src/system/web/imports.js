// The page's side of system/browser.h, and of SDL's clipboard: each function turns C's values into JavaScript's, and
// calls page.js. Emscripten copies them into the program as text, so they can share nothing.
mergeInto(LibraryManager.library, {
    browser_address: function () {
        return Module.address || (Module.address = allocateUTF8(location.href.split('#')[0]));
    },

    browser_pick_file: function () {
        Module.page.pickFile();
    },

    browser_download: function (/** @type {number} */ path) {
        Module.page.download(UTF8ToString(path));
    },

    browser_storage_has_failed: function () {
        return Module.page.storageHasFailed();
    },

    browser_fit: function (/** @type {number} */ width, /** @type {number} */ height) {
        [HEAP32[width >> 2], HEAP32[height >> 2]] = Module.page.fit();
    },

    browser_show: function (/** @type {number} */ pixels, /** @type {number} */ x, /** @type {number} */ y,
                            /** @type {number} */ width, /** @type {number} */ height) {
        Module.page.show(HEAP32.subarray(pixels >> 2), x, y, width, height);
    },

    browser_is_full_screen: function () {
        return Boolean(document.fullscreenElement);
    },

    browser_set_full_screen: function (/** @type {number} */ wanted) {
        Module.page.setFullScreen(wanted !== 0);
    },

    browser_offer_licences: function (/** @type {number} */ offered) {
        Module.page.offerLicences(offered !== 0);
    },

    browser_is_touched: function () {
        return matchMedia('(pointer: coarse)').matches;
    },

    browser_offer_keyboard: function (/** @type {number} */ offered) {
        Module.page.offerKeyboard(offered !== 0);
    },

    // SDL's sound calls these without asking for them.
    browser_run__deps: ['$autoResumeAudioContext', '$dynCall'],
    browser_run: function (/** @type {number} */ frame, /** @type {number} */ keep, /** @type {number} */ context) {
        Module.page.run((now) => dynCall('did', frame, [context, now]), () => dynCall('vi', keep, [context]));
        throw 'unwind'; // Emscripten's way out of main that leaves its variables alive
    },

    SDL_GetClipboardText: function () {
        return allocateUTF8(Module.page.paste());
    },

    SDL_SetClipboardText: function (/** @type {number} */ text) {
        Module.page.copy(UTF8ToString(text));
        return 0;
    },
});
