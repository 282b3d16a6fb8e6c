// What the phone keeps between visits. Where storage is forbidden, it lasts as long as the page.

/** @typedef {"secret" | "token" | "name" | "animal" | "sound" | "buzz" | "met" | "language" | "labels"} Key */

/** @type {Map<Key, string>} */
const unstored = new Map();

/** @param {Key} key */
export function recall(key) {
  try {
    return unstored.get(key) ?? localStorage.getItem(`unno.${key}`) ?? "";
  } catch {
    return "";
  }
}

/** @param {Key} key @param {string} value */
export function remember(key, value) {
  try {
    localStorage.setItem(`unno.${key}`, value);
  } catch {
    unstored.set(key, value);
  }
}
