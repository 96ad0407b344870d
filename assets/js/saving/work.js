/**
 * What a document holds that the user did, piece by piece. Earlier work, its tidying and the reminder that
 * work was set aside all go by this. A field that is not named here is work as soon as it leaves its default.
 * It also takes the headers of format 1, which the autosave may still hold.
 */

import { counted } from "../core/phrases.js";
import { isEdited, placedPoints, UNEDITED } from "../model/edits.js";
import { filterWords, sameFilter } from "../model/filters.js";

/** The kinds of piece, from the most effort to make again to the least. */
export const KINDS = /** @type {const} */ (["points", "settings", "file", "view"]);

/** The fields that are weighed one by one below. */
const NAMED = [
  "version",
  "source",
  "model",
  "pair",
  "shelf",
  "set_aside",
  "group",
  "explore",
  "matrix",
  "lessons",
];
const NAMED_IN_PAIR = ["x", "y", "x_axis", "y_axis", "x_axis_on", "y_axis_on", ...Object.keys(UNEDITED)];
const NAMED_IN_MODEL = ["x", "y", "where", "predict", "at"];
/** Explore's options that are no layer: pieces of their own, set on opening data, or only where one is looking. */
const NOT_LAYERS = [
  ...["summaries", "working_from", "residual_lines", "placement"],
  ...["tab", "exercise", "sort_by", "sort_descending"],
];
/** A lesson's fields that are not its settings. */
const NOT_SETTINGS = ["step", "revealed", "best", "dealt", "pair"];

/**
 * @typedef {object} Piece
 * @property {(typeof KINDS)[number]} kind
 * @property {string} key Equal for the same work, whichever document holds it.
 * @property {string} words
 * @property {boolean} travels Whether it carries over to other data, and so is in many records.
 */
/** @typedef {[kind: Piece["kind"], words: string, value: unknown] | false} Found */

/** @param {Doc} doc */
const editedPairs = ({ pair, shelf, set_aside = [] }) => [pair, ...shelf, ...set_aside].filter(isEdited);

/** @param {Pick<Piece, "kind">} piece */
export const isWork = ({ kind }) => kind === "points" || kind === "settings";

/** @param {Point | null} point */
const placeOf = (point) => point && [point.row, point.x, point.y];

/** @param {Pair} pair */
const editsOf = (pair) => [pair.x, pair.y, placedPoints(pair).map(placeOf), pair.deleted, pair.left_out];

/** @param {unknown} value */
const hasFields = (value) => value?.constructor === Object;

/**
 * The innermost fields that differ from their defaults.
 * @param {Record<string, any>} options @param {Record<string, any>} defaults @param {string[]} [ignored]
 * @returns {[name: string, value: unknown][]}
 */
const changed = (options, defaults, ignored = []) =>
  Object.entries(defaults).flatMap(([name, usual]) => {
    if (!(name in options) || ignored.includes(name)) return [];
    if (hasFields(options[name]) && hasFields(usual)) return changed(options[name], usual);
    return JSON.stringify(options[name]) === JSON.stringify(usual) ? [] : [[name, options[name]]];
  });

/** A switch or a choice from a menu, which takes a click to make again. @param {[string, unknown]} field */
const isClicked = ([, value]) => typeof value === "boolean" || typeof value === "string";

/** Such as "x scale log". @param {[string, unknown]} field @returns {Found} */
function setting([name, value]) {
  const parts = [value].flat().filter((part) => ["string", "number"].includes(typeof part));
  return ["settings", `${name.replaceAll("_", " ")} ${parts.join(", ")}`.trim(), value];
}

/** What format 1 had of a model. @param {any} header */
const formerModel = ({ pair: { subset }, explore }) => ({
  where: subset && { column: subset.column, levels: [subset.value] },
  predict: explore.predict_at,
  at: {},
});

/** @param {Doc} doc @param {Fresh} fresh @returns {Found[]} */
function onData(doc, fresh) {
  const { source, pair, group } = doc;
  const model = doc.model ?? formerModel(doc);
  const opens = source.kind === "file" ? undefined : fresh.data[source.name]?.opens;
  const opening = { ...fresh.document, ...opens, model: { ...fresh.document.model, ...opens?.model } };
  const pairs = editedPairs(doc);
  const edits = pairs.reduce(
    (sum, one) => sum + placedPoints(one).length + one.deleted.length + one.left_out.length,
    0,
  );
  const matrix = changed(doc.matrix, fresh.document.matrix);
  return [
    edits > 0 && ["points", counted(edits, "edit"), pairs.map((one) => JSON.stringify(editsOf(one))).sort()],
    source.kind === "file" && ["file", "", "file"],
    (!opens || pair.x !== opening.model.x || pair.y !== opening.model.y) && ["view", "", [pair.x, pair.y]],
    !sameFilter(model.where, opening.model.where) && ["settings", filterWords(model.where), model.where],
    ...changed(model, opening.model, NAMED_IN_MODEL).map(setting),
    ...[...changed(doc, opening, NAMED), ...changed(pair, opening.pair, NAMED_IN_PAIR)].map(setting),
    (model.predict !== null || Object.keys(model.at).length > 0) && [
      "settings",
      "a prediction",
      [model.predict, model.at],
    ],
    group !== opening.group && ["view", group ? `coloured by ${group}` : "no colours", group],
    Boolean(pair.x_axis ?? pair.y_axis) && ["view", "axes set", [pair.x_axis, pair.y_axis]],
    matrix.length > 0 && ["view", "matrix set", matrix],
  ];
}

/** How many points differ from those that a lesson's step puts there. @param {Pair} pair @param {Pair} staged */
function editsSince(pair, staged) {
  const moved = String(placeOf(pair.outlier)) !== String(placeOf(staged.outlier));
  const both = pair.left_out.filter((row) => staged.left_out.includes(row)).length;
  const toggled = pair.left_out.length + staged.left_out.length - 2 * both;
  return pair.placed.length + pair.deleted.length + Number(moved) + toggled;
}

/** @param {string} name @param {Record<string, any>} lesson @param {Fresh} fresh @returns {Found} */
function inLesson(name, lesson, fresh) {
  const { title, staged } = fresh.lessons[name];
  const { step, revealed, pair } = lesson;
  const usual = { ...fresh.document.lessons[name], ...staged[step][Number(revealed)] };
  const settings = changed(lesson, usual, NOT_SETTINGS);
  const edits = usual.pair ? editsSince(pair, usual.pair) : 0;
  const where = `${title}, step ${step + 1}`;
  const value = [step, revealed, settings, edits && editsOf(pair)];
  if (edits) return ["points", `${where}: ${counted(edits, "edit")}`, value];
  if (settings.length) return ["settings", `${where}: ${counted(settings.length, "setting")}`, value];
  return (step > 0 || revealed) && ["view", where, value];
}

/** @param {Doc} doc @param {Fresh} fresh @returns {Found[]} */
function onAnyData({ explore, lessons }, fresh) {
  const summaries = changed(explore.summaries, fresh.document.explore.summaries);
  const options = changed(explore, fresh.document.explore, NOT_LAYERS);
  const layers = options.filter(isClicked);
  return [
    summaries.length > 0 && ["settings", "typed figures", summaries],
    ...options.filter((option) => !isClicked(option)).map(setting),
    ...Object.keys(fresh.lessons).map((name) => name in lessons && inLesson(name, lessons[name], fresh)),
    layers.length > 0 && ["view", counted(layers.length, "display option"), layers],
  ];
}

/** @param {Doc} doc @param {Fresh} fresh @returns {Piece[]} */
export function piecesOf(doc, fresh) {
  const { kind, name, hash, rows, options } = doc.source;
  const chosen = Object.entries(options).filter(([, value]) => value !== null && value !== false);
  /** @param {Found[]} found @param {unknown} data @returns {Piece[]} */
  const pieces = (found, data) =>
    found
      .filter((one) => one !== false)
      .map(([kind, words, value]) => ({
        kind,
        words,
        key: JSON.stringify([data, words, value]),
        travels: !data,
      }));
  return [
    ...pieces(onData(doc, fresh), [kind, name, hash, rows, chosen.sort()]),
    ...pieces(onAnyData(doc, fresh), null),
  ];
}

/** Whether showing `next` would put some of the user's work out of sight. @param {Doc | null} doc @param {Doc} next @param {Fresh} fresh */
export function setsAside(doc, next, fresh) {
  if (!doc) return false;
  const kept = new Set(piecesOf(next, fresh).map(({ key }) => key));
  return piecesOf(doc, fresh).some((piece) => isWork(piece) && !kept.has(piece.key));
}
