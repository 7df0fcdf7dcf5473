// The dice that are showing, tapped in one by one, and which of them to keep.
"use strict";

oddsbook.Tray = class {
  #advised = null;

  // `read()` gives the faces showing and the roll; `write` takes them back, changed.
  constructor(root, read, write) {
    this.box = root.querySelector(".tray");
    this.box.addEventListener("click", (event) => {
      const { tap, at } = event.target.dataset;
      const { showing, roll } = read();
      const changed = {
        add: () => [[...showing, this.faces[at]].slice(0, this.dice), roll],
        remove: () => [showing.filter((_, place) => place !== Number(at)), roll],
        next: () => [this.#advised, roll + 1],
        clear: () => [[], 1],
      }[tap];
      if (changed) write(...changed());
    });
  }

  #part = (selector) => this.box.querySelector(selector);

  draw({ faces, isWild, dice, showing, roll }) {
    const { element, replaceButtons } = oddsbook;
    Object.assign(this, { faces, dice, isWild });
    this.box.classList.toggle(
      "has-words",
      faces.some((face) => `${face}`.length > 3),
    );
    const gaps = Array.from({ length: dice - showing.length }, () =>
      element("i", { class: "tile gap" }),
    );
    const button = (tap, words) => (face, at) => {
      const look = { type: "button", class: `tile${isWild(face) ? " wild" : ""}` };
      const task = { "data-tap": tap, "data-at": at, "aria-label": `${words} ${face}` };
      return element("button", { ...look, ...task }, `${face}`);
    };
    replaceButtons(this.#part(".tray-dice"), [
      ...showing.map(button("remove", "Take out the")),
      ...gaps,
    ]);
    replaceButtons(this.#part(".tray-faces"), faces.map(button("add", "Add a")));
    this.#part("#tray-label small").textContent =
      `roll ${roll}: ${gaps.length ? "tap them in below" : "tap one to take it out"}`;
    this.#part('[data-tap="next"]').disabled = true;
  }

  mark(showing, keep) {
    this.#advised = keep;
    const unmarked = [...keep];
    showing.forEach((face, at) => {
      if (!unmarked.includes(face)) return;
      unmarked.splice(unmarked.indexOf(face), 1);
      this.#part(".tray-dice").children[at].classList.add("kept");
    });
    this.#part('[data-tap="next"]').disabled = false;
  }

  static roll(state, rolls) {
    return Math.min(Math.max(parseInt(state.roll) || 1, 1), rolls);
  }

  // `keep` is null when the turn is over.
  answer(goal, { chance, keep, roll, rolls }) {
    const { element, headline } = oddsbook;
    return [
      ...headline(chance, `${goal}, from roll ${roll} of ${rolls}.`),
      element("p", { class: "answer-advice" }, element("strong", {}, this.#advice(chance, keep))),
    ];
  }

  // The faces as advice names them, so that a wild one is not taken for a slip.
  named(faces) {
    return faces.map((face) => (this.isWild(face) ? `${face} (wild)` : face));
  }

  #advice(chance, keep) {
    if (keep) return keep.length ? `Keep ${this.named(keep).join(", ")}` : "Roll them all again";
    return chance.above ? "You have it: stop" : "No roll that is left can make it";
  }

  static lacking(roll, dice) {
    const more = oddsbook.counted(dice, "more die", "more dice");
    return new oddsbook.Refusal(`Roll ${roll}: tap in ${more}.`);
  }
};
