// Asks the browser never to delete the saved games, and tells the app where they are not safe.

import { report } from "./events.js";

const ASKED_KEY = "merels-asked-to-persist";
/** Chromium and Safari decide by themselves. Firefox asks the player, and so may any other. */
const decidesSilently = navigator.userAgent.includes("AppleWebKit");

let hasGame = false;
let hasAsked = false;

/** @param {Promise<boolean> | undefined} answer Plain HTTP and older browsers give no answer. */
async function tell(answer) {
  const isKept = await answer?.catch(() => false);
  // Only Safari has this, and it is true of a copy on the home screen.
  const isSeparate = "standalone" in navigator && navigator.standalone === true;
  report("storage-limits", Uint8Array.of(Number(!isKept), Number(isSeparate)));
}

export const reportStorageLimits = () => tell(navigator.storage?.persisted?.());

export function keepFiles() {
  hasGame = true;
}

/** Notes that the player has been asked, and says whether that is new. */
function isFirstPrompt() {
  try {
    if (localStorage.getItem(ASKED_KEY)) return false;
    localStorage.setItem(ASKED_KEY, "1");
    return true;
  } catch {
    // Without storage, the question would come back at every visit.
    return false;
  }
}

/**
 * Runs after every frame. A silent browser is asked once a visit, since its answer changes with
 * use. A player is asked only once, and only on the home screen.
 * @param {boolean} isAtHome
 */
export function askToPersist(isAtHome) {
  if (!hasGame || hasAsked || !(decidesSilently || isAtHome)) return;
  hasAsked = true;
  if (decidesSilently || isFirstPrompt()) tell(navigator.storage?.persist?.());
}
