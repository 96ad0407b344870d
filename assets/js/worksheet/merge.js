/** Brings two versions of a worksheet together, pin by pin. */

import { isAnswered, isStill, same } from "./sheet.js";

/** @param {Pin[]} pins */
const byId = (pins) => new Map(pins.map((pin) => [pin.id, pin]));

/** @template {object} T @param {T} base @param {T} ours @param {T} theirs @returns {T} */
function mergedFields(base, ours, theirs) {
  const changes = Object.entries(ours).filter(([name, value]) => !same(value, Object(base)[name]));
  return changes.length ? { ...theirs, ...Object.fromEntries(changes) } : theirs;
}

/** The ids of `first` in its order, with each further one of `second` after the one that it follows there. @param {string[]} first @param {string[]} second */
function woven(first, second) {
  const order = [...first];
  second.forEach((id, at) => order.includes(id) || order.splice(order.indexOf(second[at - 1]) + 1, 0, id));
  return order;
}

/**
 * Make in `theirs` the changes that turned `base` into `ours`. This joins the work of two tabs. It also undoes
 * a step, and leaves alone whatever has been typed since.
 * @param {Sheet} base @param {Sheet} ours @param {Sheet} theirs @returns {Sheet}
 */
export function merged(base, ours, theirs) {
  const [before, our, their] = [base, ours, theirs].map(({ pins }) => byId(pins));
  /** @param {Map<string, Pin>} pins @param {Map<string, Pin>} others */
  const shared = (pins, others) => [...pins.keys()].filter((id) => others.has(id));
  const [first, second] = same(shared(our, before), shared(before, our)) ? [their, our] : [our, their];
  const pins = woven([...first.keys()], [...second.keys()]).flatMap((id) => {
    const [was, mine, other] = [before.get(id), our.get(id), their.get(id)];
    if (mine && other) return mergedFields(was ?? other, mine, other);
    // Removed on one side. It stays if the other has answered it meanwhile.
    const left = /** @type {Pin} */ (mine ?? other);
    const answeredSince = was && isAnswered(left) && !same([was.answer, was.kept], [left.answer, left.kept]);
    return !was || answeredSince ? left : [];
  });
  return { ...mergedFields({ ...base, pins }, { ...ours, pins }, theirs), pins };
}

/**
 * A worksheet as it is now set, with the answers given to an earlier version. Pins that the student added come
 * next, and then the answered questions that it no longer has.
 * @param {Sheet} set @param {Sheet} earlier @param {string[] | null} given The pins that the earlier version set.
 * @returns {Sheet}
 */
export function corrected(set, earlier, given) {
  const [before, now] = [byId(earlier.pins), byId(set.pins)];
  const asked = set.pins.map((pin) => {
    const { view, answer, kept, draft } = before.get(pin.id) ?? pin;
    // Work on the old view would hide the corrected one.
    return { ...pin, answer, kept, draft: isStill(view, pin.view) ? draft : null };
  });
  const others = earlier.pins.filter(({ id }) => !now.has(id));
  const added = others.filter(({ id, withdrawn }) => !withdrawn && given && !given.includes(id));
  const gone = others.filter((pin) => isAnswered(pin) && !added.includes(pin));
  const withdrawn = gone.map((pin) => ({ ...pin, draft: null, withdrawn: true }));
  return { ...set, student: earlier.student, pins: [...asked, ...added, ...withdrawn] };
}
