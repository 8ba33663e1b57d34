// Loads the game behind a progress bar, or says why it cannot. The build puts this script inside
// index.html, so that the download starts with no further round trip.

/**
 * What the build says about itself.
 * @typedef {object} Release
 * @property {string} id
 * @property {number} wasmBytes
 * @property {Record<string, number>} lateBytes The size of each late file.
 * @property {Record<string, Record<string, string>>} words By language, then by key.
 */

const FONTS = ["en", "title", "icons"];

const NEEDED_EXTENSION = "OES_vertex_array_object";
const OTHER_EXTENSIONS = [
  "ANGLE_instanced_arrays",
  "EXT_disjoint_timer_query",
  "EXT_shader_texture_lod",
  "OES_standard_derivatives",
  "WEBGL_draw_buffers",
];

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Release} */
const release = JSON.parse(part("release").textContent ?? "");
const folder = `./app/${release.id}/`;
const progress = /** @type {HTMLProgressElement} */ (part("progress"));
const codes = navigator.languages.map((tag) => tag.toLowerCase().split("-")[0]);
const systemLanguage = codes.find((code) => code in release.words) ?? "en";

/** A word in the language that the page is in now. @param {string} key */
const word = (key) => release.words[document.documentElement.lang][key];

/** @param {string} key @param {unknown} [reason] The browser's own words. */
const fail = (key, reason = "") => showFailure(word(key), reason);

/** @param {string} message @param {unknown} reason */
function showFailure(message, reason) {
  progress.hidden = true;
  part("controls").hidden = true;
  part("cover").hidden = false;
  part("message").setAttribute("role", "alert");
  part("message").textContent = message;
  part("reason").textContent = String(reason);
}

/**
 * Draws a dot, so that the driver's compilers start during the download. Returns the driver's
 * complaint if it refuses even these shaders, since macroquad would only panic.
 * @param {WebGLRenderingContext} gl
 */
function warmUp(gl) {
  const program = gl.createProgram();
  /** @type {string | null} */
  let complaint = null;
  /** @param {number} kind @param {string} body */
  const attach = (kind, body) => {
    const shader = gl.createShader(kind);
    if (!shader) return;
    gl.shaderSource(shader, `void main() { ${body} }`);
    gl.compileShader(shader);
    if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) complaint = gl.getShaderInfoLog(shader);
    gl.attachShader(program, shader);
  };
  attach(gl.VERTEX_SHADER, "gl_Position = vec4(0, 0, 0, 1); gl_PointSize = 1.0;");
  attach(gl.FRAGMENT_SHADER, "gl_FragColor = vec4(1);");
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) complaint ??= gl.getProgramInfoLog(program);
  gl.useProgram(program);
  gl.drawArrays(gl.POINTS, 0, 1);
  gl.flush();
  return complaint;
}

/** Returns the key of a message and a reason if the game cannot draw here, and else `null`. */
function webGlFault() {
  const surface = /** @type {HTMLCanvasElement} */ (part("glcanvas"));
  let reason = "";
  surface.addEventListener("webglcontextcreationerror", (event) => {
    reason = /** @type {WebGLContextEvent} */ (event).statusMessage;
  });
  // Resizing the canvas after the download would make the first frame wait for new buffers.
  surface.width = surface.clientWidth * devicePixelRatio;
  surface.height = surface.clientHeight * devicePixelRatio;
  // The first call decides the options. With alpha, the page would show through the game's text.
  const context = surface.getContext("webgl", { alpha: false, antialias: false });
  if (!context) return ["page-no-webgl", reason];
  // miniquad needs these later. Each call blocks the page, so they are made during the download.
  for (const name of OTHER_EXTENSIONS) context.getExtension(name);
  const complaint = warmUp(context);
  if (complaint !== null) return ["graphics-refused", complaint];
  // miniquad raises an alert without depth textures, which WebKit may lack and the game never uses.
  const find = context.getExtension.bind(context);
  const getExtension = (/** @type {string} */ name) => name === "WEBGL_depth_texture" || find(name);
  Object.assign(context, { getExtension });
  return find(NEEDED_EXTENSION) ? null : ["page-no-webgl", NEEDED_EXTENSION];
}

/** @param {Response} response */
async function showProgress(response) {
  const reader = response.body?.getReader();
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    progress.value += chunk.value.length;
  }
}

/** @param {string} name */
async function fetched(name) {
  const response = await fetch(folder + name);
  if (!response.ok) throw new Error(`${name}: HTTP ${response.status}`);
  return response;
}

async function compileApp() {
  const response = await fetched("merels.wasm");
  // Compiling while it downloads needs the right content type, which not every host sends.
  const typed = new Response(response.clone().body, {
    headers: { "Content-Type": "application/wasm" },
  });
  const [module] = await Promise.all([WebAssembly.compileStreaming(typed), showProgress(response)]);
  return module;
}

function loadQuad() {
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src: `${folder}quad.js` });
    script.onload = resolve;
    script.onerror = () => reject(new Error("quad.js"));
    document.head.append(script);
  });
}

/**
 * Opening the output blocks the page, so it is done during the download. If quad-snd opened it, it
 * would also open a second output that never stops.
 */
function openAudio() {
  if ("AudioContext" in window) audio_context = new AudioContext();
}

/** The language that the app will ask for in its first frame. @param {string} [settings] */
function appLanguage(settings = "") {
  try {
    const { language } = JSON.parse(settings);
    if (language in release.words) return language;
  } catch {
    // Nothing is saved, or the file is damaged.
  }
  return systemLanguage;
}

async function boot() {
  const root = document.documentElement;
  root.lang = systemLanguage;
  root.dataset.theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  part("name").textContent = document.title = word("app-name");
  if (typeof WebAssembly !== "object") return fail("page-no-wasm");
  part("message").textContent = word("loading");
  Object.assign(progress, { max: release.wasmBytes, value: 0, hidden: false });

  // The longest download starts first. All start before WebGL, which is slow to set up.
  const [compiling, quad, modules] = [compileApp(), loadQuad(), import(`${folder}main.js`)];
  const words = modules.then(async (app) => {
    await app.openFiles();
    const language = appLanguage(app.readFile("settings.json"));
    return language === "en" || app.loadWords(release, language);
  });
  const fonts = Promise.all(
    FONTS.map(async (name) => {
      const file = await (await fetched(`font-${name}.woff2`)).arrayBuffer();
      await (await modules).addFont(name, file);
    }),
  );
  const fault = webGlFault();
  if (fault !== null) {
    Promise.allSettled([compiling, quad, words, fonts]);
    return fail(fault[0], fault[1]);
  }
  const audio = quad.then(openAudio);
  const [module, app] = await Promise.all([compiling, modules, words, fonts, audio]);
  const failure = (await app.start(module, release))?.split("\n");
  if (failure) return showFailure(failure[0], failure.slice(1).join("\n"));
  part("cover").hidden = true;
}

addEventListener("error", ({ error }) => {
  if (error instanceof WebAssembly.RuntimeError) fail("page-load-failed", error);
});
boot().catch((error) => fail("page-load-failed", error));
