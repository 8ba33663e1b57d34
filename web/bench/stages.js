/** Runs in the page, and notes when each stage of the start is over. */
export function watchStart() {
  const controls = new Promise((resolve) => {
    const look = () => document.querySelector("main [role=button]") && resolve();
    new MutationObserver(look).observe(document, { childList: true, subtree: true });
  });
  window.stages = controls.then(async () => {
    // Reading a pixel waits for the drawing to finish.
    const gl = document.querySelector("canvas").getContext("webgl");
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    const drawn = performance.now();
    // The second frame makes the sounds, and a tap would have to wait for it.
    await new Promise(requestAnimationFrame);
    const download = performance.getEntries().find(({ name }) => name.endsWith("merels.wasm"));
    return { downloaded: download.responseEnd, drawn, playable: performance.now() };
  });
}
