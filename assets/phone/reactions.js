// Off turn: five faces of one's own animal, where the moves are on turn.

/** @import { ReactionButton, Table } from "./messages" */
/** @import { Presses } from "./touch.js" */
import { list, make, mark } from "./dom.js";
import { drawnFaces } from "./parts.js";

const FIRST_ROW = 2; // of faces.svgz

/** @param {HTMLElement} row @param {Table} screen @param {Presses} presses */
export function showReactions(row, { reactions, portrait }, presses) {
  const animal = portrait?.animal ?? 0;
  /** @param {ReactionButton} reaction */
  const draw = (reaction) => {
    const picture = drawnFaces([[animal, FIRST_ROW + reactions.indexOf(reaction)]]);
    const button = make("button", "", picture);
    button.setAttribute("aria-label", reaction.label);
    presses.onTouch(button);
    return button;
  };
  list(row, reactions, draw, ({ label }) => [animal, label]);
  reactions.forEach(({ offer, is_ready }, place) => {
    const button = /** @type {HTMLElement} */ (row.children[place]);
    button.dataset.offer = offer;
    mark(button, "aria-disabled", is_ready ? null : "true");
  });
}
