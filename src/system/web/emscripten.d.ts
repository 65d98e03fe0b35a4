// The types of what Emscripten and newer browsers give to imports.js and page.js.

interface FileStream {
    path: string;
    flags: number;
}

// The compiled game. Names that start with _ are C functions, which src/package/web/CMakeLists.txt lists.
interface Program {
    page: typeof PAGE;
    address?: number;
    HEAPU8: Uint8Array;
    SDL2?: { audioContext?: AudioContext; audio?: { currentOutputBuffer?: AudioBuffer } };
    FS: {
        analyzePath(path: string): { exists: boolean };
        chdir(path: string): void;
        close(stream: FileStream): void;
        mkdirTree(path: string): void;
        readFile(path: string): Uint8Array<ArrayBuffer>;
        rename(from: string, to: string): void;
        unlink(path: string): void;
        writeFile(path: string, bytes: Uint8Array, options: { canOwn: boolean }): void;
    };
    callMain(words: string[]): void;
    ccall(name: string, result: null, types: string[], values: (string | number | Uint8Array)[]): void;
    _SDL_GetWindowFromID(id: number): number;
    _SDL_IsTextInputActive(): number;
    _SDL_SendWindowEvent(window: number, event: number, first: number, second: number): void;
}

declare function createProgram(settings: object): Promise<Program>;

declare const Module: Program;
declare const HEAP32: Int32Array;
declare const LibraryManager: { library: object };
declare function mergeInto(library: object, functions: object): void;
declare function allocateUTF8(text: string): number;
declare function UTF8ToString(address: number): string;
declare function dynCall(signature: string, address: number, values: number[]): number;

interface Navigator {
    keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}
