// Starts the app, and gives it the functions that `src/platform/web/page.rs` declares.

import { hasAudio, wakeAudio, watchAudio } from "./audio.js";
import { announce, showElements } from "./controls.js";
import { EngineWorker } from "./engine-worker.js";
import { nextEvent } from "./events.js";
import { frameNow, rest, startFrames } from "./frames.js";
import { watchInput } from "./input.js";
import { letteringImports, whenLetterIsMissing } from "./lettering.js";
import { keepScreenOn, watchLifecycle } from "./lifecycle.js";
import { bytes, floats, reply, replyLength, takeReply, text } from "./memory.js";
import { keepHistory, linkBase, watchNavigation } from "./navigation.js";
import { askNetwork, pageRelays } from "./network.js";
import { askToNotify, notify, setTitle } from "./notifications.js";
import { askToPersist, keepFiles, reportStorageLimits } from "./persistence.js";
import { encodePicture, hasPictureEncoder } from "./pictures.js";
import { watchPointers } from "./pointers.js";
import { loadPuzzles } from "./puzzles.js";
import { storageImports } from "./storage.js";
import { measure, setAppearance, watchSurface } from "./surface.js";
import { hapticTick, hasHaptics, preferences, utcOffset, watchPreferences } from "./system.js";
import { hideField, showField, watchFields } from "./text-field.js";
import {
  canShare,
  copy,
  openFile,
  paste,
  saveFile,
  share,
  sharePicture,
  watchTransfers,
} from "./transfer.js";
import { keepOffline, startUpdate } from "./updates.js";
import { loadAllFonts, words } from "./words.js";

export { openFiles, read as readFile } from "./files.js";
export { addFont } from "./lettering.js";
export { loadWords } from "./words.js";

/** @typedef {import("../boot.js").Release} Release */

/**
 * Every argument is a number: a flag, a figure or an address.
 * @typedef {Record<string, (...values: number[]) => unknown>} Imports
 */

/** @param {Release} release @returns {Imports} */
function pageImports(release) {
  const engine = new EngineWorker(release);
  /** @type {import("./controls.js").Element[]} */
  const elements = [];
  return {
    reply_length: replyLength,
    take_reply: takeReply,
    next_event() {
      const event = nextEvent();
      if (event) reply(event);
      return event !== undefined;
    },
    preferences: () => reply(preferences()),
    utc_offset: utcOffset,
    measure: (figures) => floats(figures, 5).set(measure()),
    end_frame(seconds, clockRuns, handlesBack) {
      rest(seconds);
      keepScreenOn(clockRuns !== 0);
      keepHistory(handlesBack !== 0);
      askToPersist(handlesBack === 0);
    },
    set_appearance: (language, rightToLeft, dark) =>
      setAppearance(text(language), rightToLeft !== 0, dark !== 0),
    add_element: (id, parent, role, label, bounds, on, enabled, focused) =>
      elements.push({
        id: id >>> 0,
        parent,
        role: text(role),
        label: text(label),
        bounds: [...floats(bounds, 4)],
        on: on !== 0,
        enabled: enabled !== 0,
        focused: focused !== 0,
      }),
    show_elements: () => showElements(elements.splice(0)),
    announce: (speech) => announce(text(speech)),
    random_bits: () => crypto.getRandomValues(new Uint32Array(1))[0],
    ask_engine: (request) => engine.ask(text(request)),
    cancel_engine: () => engine.cancel(),
    ask_network: (request) => askNetwork(text(request), release.id),
    relays: () => reply(pageRelays()),
    set_title: (title, turnsWaiting) => setTitle(text(title), turnsWaiting),
    ask_to_notify: askToNotify,
    notify: (words, link) => notify(text(words), text(link)),
    steady_time: () => performance.now() / 1000,
    words: (code) => words(release, text(code)),
    has_audio: hasAudio,
    wake_audio: wakeAudio,
    show_field: (version, label, content, isMultiline, textSize, bounds) =>
      showField(version, text(label), text(content), isMultiline !== 0, [
        ...floats(bounds, 4),
        textSize,
      ]),
    hide_field: hideField,
    has_picture_encoder: () => hasPictureEncoder(release.id),
    encode_picture: encodePicture,
    has_haptics: hasHaptics,
    haptic_tick: hapticTick,
    copy: (content) => copy(text(content)),
    paste,
    save_file: (name, content) => saveFile(text(name), bytes(content).slice()),
    open_file: openFile,
    can_share: canShare,
    share: (content) => share(text(content)),
    share_picture: (name, content) => sharePicture(text(name), bytes(content).slice()),
    link_base: () => reply(linkBase()),
    keep_files: keepFiles,
    start_update: startUpdate,
  };
}

/**
 * Returns once the first frame is drawn, or else with the app's words for why it cannot draw.
 * @param {WebAssembly.Module} module
 * @param {Release} release
 * @returns {Promise<string | undefined>}
 */
export async function start(module, release) {
  let failure;
  const show_failure = (/** @type {number} */ message) => (failure = text(message));
  const page = { ...pageImports(release), ...storageImports, ...letteringImports, show_failure };
  // This replaces miniquad's `load`, which shows no progress and hides failures.
  register_plugins(plugins);
  // macroquad frees the pointer in every frame, which throws on an iPhone, and Ctrl+C has it copy
  // the empty selection of its own widgets.
  Object.assign(importObject.env, { sapp_set_cursor_grab() {}, sapp_set_clipboard() {} });
  const { exports } = await WebAssembly.instantiate(module, { ...importObject, page });
  wasm_exports = /** @type {AppExports} */ (/** @type {unknown} */ (exports));
  wasm_memory = wasm_exports.memory;
  startFrames();
  wasm_exports.main();
  watchSurface();
  watchInput();
  watchPointers();
  watchAudio();
  watchFields();
  whenLetterIsMissing(() => loadAllFonts(release));
  watchLifecycle();
  watchNavigation();
  watchPreferences();
  watchTransfers();
  reportStorageLimits();
  frameNow();
  if (failure !== undefined) return failure;
  loadPuzzles(release);
  // Starting the service worker would compete with the first frames.
  setTimeout(keepOffline, 500, release.id);
}
