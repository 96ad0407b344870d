/** What an address or a launch asks the page to open: some data or saved work, and a model by its names. */

import { Unreachable, whenBack } from "../core/connection.js";
import { addressChanged, currentPage } from "../core/dom.js";
import { ask } from "../core/engine.js";
import { launch } from "../core/launch.js";
import { isCancel, notify, report } from "../core/notices.js";
import { documentForName, readCourseFile, whileOpening } from "../opening/open.js";
import { SUFFIX } from "../saving/format.js";

const SAMPLE = "stopping-distance";

/** @typedef {import("../saving/format.js").Opened} Opened */
/** @typedef {Record<string, string | string[]>} Names See model/names.py and view_names.py. */

/**
 * Wait out a server that is down, which is no reason to give up on a link or the autosave.
 * @template T @param {() => Promise<T>} task @param {string} topic Where to report any other failure.
 * @param {string} [advice] @returns {Promise<T | undefined>}
 */
export async function patiently(task, topic, advice = "") {
  for (;;) {
    try {
      return await task();
    } catch (error) {
      const { message, cause = error } = /** @type {Error} */ (error);
      if (isCancel(error)) return void (advice && notify(topic, `Your last work was not opened.${advice}`));
      if (!(cause instanceof Unreachable)) return void report(advice ? message + advice : error, topic);
      await whenBack();
    }
  }
}

/** @param {Opened} opened @param {Names | null} names @param {string} whose @returns {Promise<Opened>} */
async function withNames(opened, names, whose) {
  if (opened.worksheet || !names || !Object.keys(names).length) return opened;
  const doc = opened.document;
  const changed = await whileOpening(`the model in ${whose}`, (signal) =>
    ask("command/use-names", { doc, args: { names }, signal }),
  );
  return { ...opened, document: { ...doc, ...changed } };
}

export const sample = async () => ({ document: await documentForName(SAMPLE) });

export const launched = async () =>
  withNames(await readCourseFile(launch.files[0]), launch.opens, "the command");

/** @param {string} file */
export const stem = (file) => file.replace(/\.[^.]*$/, "");

/** The course's files that an address could mean. @param {string} name */
export function filesNamed(name, files = launch.files) {
  /** @type {((file: string) => boolean)[]} */
  const tests = [
    (file) => file === name,
    (file) => stem(file) === name,
    (file) => [file, stem(file)].some((words) => words.toLowerCase() === name.toLowerCase()),
  ];
  return tests.map((test) => files.filter(test)).find((found) => found.length) ?? [];
}

/** A course's file comes before a gallery set, as in the Data menu. @param {string} name @returns {Promise<Opened>} */
async function dataNamed(name) {
  const files = filesNamed(name);
  if (!files.length) return { document: await documentForName(name) };
  if (files.length > 1) throw new Error(`“${name}” could be ${files.join(" or ")}. Give the whole name.`);
  return readCourseFile(files[0]);
}

/** The course's saved work, any of which may be a worksheet. */
export const worksheetFiles = () => launch.files.filter((file) => file.toLowerCase().endsWith(SUFFIX));

/** One that comes with the app. @param {string} name @returns {Promise<Opened>} */
export const bundledWorksheet = (name) =>
  whileOpening("the worksheet", (signal) =>
    ask("command/bundled-worksheet", { doc: null, args: { name }, signal }),
  );

/** The course's comes first. @param {string} name */
function worksheetNamed(name) {
  const [file] = filesNamed(name, worksheetFiles());
  return file ? readCourseFile(file) : bundledWorksheet(name);
}

const parameters = () => new URLSearchParams(location.search);
const modelParameters = () =>
  [...parameters().keys()].filter((name) => launch.address_names.includes(name.replace("_", "-")));

/** Python judges all of them, so that a slip is not passed over. @returns {Names} */
function addressNames() {
  const all = parameters();
  const names = [...all.keys()].filter((name) => name !== "data" && name !== "embed");
  return Object.fromEntries(names.map((name) => [name, all.getAll(name)]));
}

/** The work or data that the address asks for, if any. @returns {(() => Promise<Opened>) | undefined} */
export function addressed() {
  const code = location.hash.match(/^#work=(.*)/)?.[1];
  const worksheet = currentPage() === "worksheet" && parameters().get("open");
  if (worksheet && code === undefined) return () => worksheetNamed(worksheet);
  const [data, names] = [parameters().get("data"), addressNames()];
  /** @param {string} code */
  const linked = (code) =>
    whileOpening("the link", async (signal) => (await import("../saving/link.js")).readLink(code, signal));
  const open = code !== undefined ? () => linked(code) : data ? () => dataNamed(data) : undefined;
  return open && (async () => withNames(await open(), names, "the address"));
}

/** Where the address names a model but no data: that model, for whatever opens. */
export function addressedModel() {
  if (addressed() || !modelParameters().length) return undefined;
  const names = addressNames();
  return (/** @type {Doc} */ document) => withNames({ document }, names, "the address");
}

/** So that a reload does not apply it again, over the edits made since. */
export function clearAddress() {
  const url = new URL(location.href);
  url.hash = "";
  for (const name of ["data", "open", ...modelParameters()]) url.searchParams.delete(name);
  history.replaceState(history.state, "", url);
  // Or dcc.Location would put back the address that it last knew.
  addressChanged();
}
