/** The other end of courier.js. A message with no address cancels that request. */

/** @type {Map<number, AbortController>} */
const requests = new Map();

/** @param {string} url @param {Parcel} parcel @returns {Promise<Reply>} */
async function exchange(url, { body, signal }) {
  // Another site cannot send this type without the server's leave, which it never gives.
  const question = body && { method: "POST", headers: { "Content-Type": "application/octet-stream" }, body };
  const response = await fetch(url, { ...question, signal });
  return { status: response.status, body: await (response.ok && !body ? response.blob() : response.text()) };
}

onmessage = async ({ data: { id, url, body } }) => {
  if (!url) return requests.get(id)?.abort();
  const request = new AbortController();
  requests.set(id, request);
  postMessage({ id, reply: await exchange(url, { body, signal: request.signal }).catch(() => null) });
  requests.delete(id);
};
