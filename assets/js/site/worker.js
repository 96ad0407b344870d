/** Loads Python, and passes it questions. See python.js, and app/hosting/site/inside.py. */

const PACKAGES = "/packages";
const NEWLINE = 10;
const PAGE_BYTES = 2 ** 16;
const REFUSED = 400;

const plainFetch = fetch.bind(self);
/** Why the answer now being made cannot be trusted, if so. Python may have taken the fault for another. */
let trouble = "";

/** @param {"network" | "gone" | "browser"} failed @returns {Promise<never>} The page ends this worker. */
function fail(failed) {
  postMessage({ failed });
  return new Promise(() => {});
}

let downloaded = 0;

/** A gzipped file's contents. @param {string} url */
async function download(url) {
  const { status, ok, body } = await plainFetch(url, { priority: "low" }).catch(() => fail("network"));
  if (!ok || !body) return fail(status === 404 ? "gone" : "network");
  const counter = new TransformStream({
    transform(chunk, next) {
      postMessage({ downloaded: (downloaded += chunk.length) });
      next.enqueue(chunk);
    },
  });
  const unpacked = body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked).arrayBuffer().catch(() => fail("network"));
}

/** For Python, which cannot wait for a promise. @param {string} url */
function downloadNow(url) {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.responseType = "arraybuffer";
  trouble = "That needs a part of the site which could not be downloaded. Check the network, and reload.";
  request.send();
  if (request.status !== 200) throw new Error(trouble);
  trouble = "";
  return request.response;
}

/** See `bundled` in app/hosting/site/archives.py. @param {any} files Pyodide's. @param {Uint8Array} bundle */
function unpack(files, bundle) {
  let at = bundle.indexOf(NEWLINE) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bundle.subarray(0, at)))) {
    const path = `${PACKAGES}/${name}`;
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    files.writeFile(path, bundle.subarray(at, (at += size)), { canOwn: true });
  }
}

/** A file must not take the tab, and the work with it. Pyodide has no setting for this. @param {number} megabytes */
function limitMemory(megabytes) {
  const { grow } = WebAssembly.Memory.prototype;
  const words = `That takes more than the limit of ${megabytes.toLocaleString("en")} MB of memory. Use a smaller table.`;
  /** @param {number} pages */
  WebAssembly.Memory.prototype.grow = function (pages) {
    trouble = words;
    if (this.buffer.byteLength + pages * PAGE_BYTES > megabytes * 2 ** 20) throw new RangeError(words);
    const before = grow.call(this, pages);
    // It asks for room to spare at first, and then for less.
    trouble = "";
    return before;
  };
}

/** @param {{site: Site, root: string, files: string[]}} settings */
async function start({ site, root, files }) {
  const home = `${root}${site.python}/`;
  // In turn, so that Python starts while the packages come, and the page's own files are not crowded out.
  /** @type {Promise<any>} */
  let last = Promise.resolve();
  const [runtime, stdlib, packages] = Object.keys(site.downloads).map(
    (name) => (last = last.then(() => download(home + name))),
  );
  const lock = plainFetch(`${home}pyodide-lock.json`).then((response) => response.json());
  const scripts = ["pyodide.js", "pyodide.asm.js", "cephes.js"].map((name) => import(home + name));
  const gathering = import("./frames.js").then(({ framesAt }) => framesAt(root, site.frames, downloadNow));
  const [lockFileContents, frames, { loadPyodide }, { default: createPyodideModule }, cephes] =
    await Promise.all([lock, gathering, ...scripts]).catch(({ name }) =>
      fail(name === "TypeError" ? "network" : "browser"),
    );

  // Pyodide takes these two only by address. If it cannot compile the first, it waits for ever.
  self.fetch = async (url) =>
    String(url).endsWith(".wasm")
      ? new Response(await runtime, { headers: { "Content-Type": "application/wasm" } })
      : new Response(await stdlib);
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (...given) =>
    instantiateStreaming(...given).catch(() => fail("browser"));
  limitMemory(site.limits.megabytes);
  const pyodide = await loadPyodide({ indexURL: home, lockFileContents, createPyodideModule });
  self.fetch = plainFetch;

  await cephes.compiled;
  pyodide.registerJsModule("cephes", { ...cephes });
  unpack(pyodide.FS, new Uint8Array(await packages));
  pyodide.pyimport("sys").path.append(PACKAGES);
  /** @type {ArrayBuffer | undefined} */
  let later;
  /** @param {string} name */
  const supply = (name) => frames.get(name)?.() ?? later ?? downloadNow(home + name);
  const inside = pyodide.pyimport("regression_explorer.hosting.site.inside");
  const respond = inside.start_in_worker(PACKAGES, files, [...frames.keys()], supply);
  // If this fails, `supply` tries again when it is needed.
  plainFetch(`${home}later.zip`)
    .then(async (response) => (later = response.ok ? await response.arrayBuffer() : undefined))
    .catch(() => {});
  postMessage({ ready: true });
  return respond;
}

/** @param {any} respond @param {{name: string, body: string | Blob}} question */
async function answer(respond, { name, body }) {
  try {
    const bytes = typeof body === "string" ? new TextEncoder().encode(body) : await body.arrayBuffer();
    const result = respond(name, bytes);
    const [status, answered] = result.toJs();
    result.destroy();
    if (!trouble) return postMessage({ status, body: new TextDecoder().decode(answered) });
  } catch {
    trouble ||= "Python stopped on that, and is starting again. Your work is kept.";
  }
  postMessage({ status: REFUSED, body: trouble, spent: true });
}

onmessage = ({ data }) => {
  const started = start(data).catch((error) => {
    console.error(error);
    return fail("browser");
  });
  let turn = Promise.resolve();
  onmessage = ({ data }) => (turn = turn.then(async () => answer(await started, data)));
};
