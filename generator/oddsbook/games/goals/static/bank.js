// One turn of roll or bank: tap in the roll, and see what to set aside and whether to go on.
"use strict";

(() => {
  const { element, counted, handfuls, Player, Ratio } = oddsbook;
  const root = document.querySelector('[data-player="bank"]');
  const facts = JSON.parse(root.querySelector(".lookup-facts").textContent);
  const { faces, dice, step, gains, busts } = facts;
  const MOST_OTHERS = 4;
  const start = { showing: [], points: 0, left: dice, banked: null };
  const figure = (number) => number.toLocaleString("en-US");
  const diceCount = (count) => counted(count, "die", "dice");

  function advice({ aside, points, left, then }) {
    const next = then === "bank" ? `bank ${figure(points)}` : `roll ${diceCount(left)}`;
    return `Take ${handfuls.words(aside, faces)}, and ${next}`;
  }

  function make(player, { points, left, then }) {
    player.play(then === "bank" ? { ...start, banked: points } : { showing: [], points, left });
  }

  // For a player who picks up the phone in the middle of a turn.
  function steppers(player) {
    const { points, left, showing } = player.position;
    const stepper = (label, value, by, canBe, change) => {
      const button = (sign, words, to) =>
        player.button(sign, canBe(to) && (() => player.play(change(to))), {
          class: "",
          "aria-label": `${label}: ${words}`,
        });
      const parts = [
        button("−", "fewer", value - by),
        element("span", {}, figure(value)),
        button("+", "more", value + by),
      ];
      return element(
        "div",
        { class: "field" },
        element("span", {}, label),
        element("div", { class: "stepper" }, parts),
      );
    };
    return element(
      "div",
      { class: "player-steppers" },
      stepper(
        "Points so far",
        points,
        step,
        (to) => to >= 0,
        (to) => ({ points: to }),
      ),
      stepper(
        "Dice rolled",
        left,
        1,
        (to) => to >= 1 && to <= dice,
        (to) => ({ left: to, showing: showing.slice(0, to) }),
      ),
    );
  }

  function others(player, [best, ...rest]) {
    const rows = rest.slice(0, MOST_OTHERS).map((move) => {
      const parts = [
        element("span", {}, advice(move)),
        element("small", {}, `−${(best.mean - move.mean).toFixed(1)}`),
      ];
      return player.button(parts, () => make(player, move), { class: "" });
    });
    return element("div", { class: "sheet moves" }, rows);
  }

  async function view(player) {
    const { showing, points, left, banked } = player.position;
    const newTurn = player.button("New turn", () => player.play(start));
    const shared = {
      dice: left,
      hint: showing.length ? "tap one to take it out" : "",
      detail: [steppers(player)],
    };
    if (showing.length < left) {
      const before = banked && !points ? `You banked ${figure(banked)}. ` : "";
      const stake = points
        ? `${figure(points)} points so far.`
        : `A turn is worth ${gains[left][0].toFixed(1)} on average.`;
      const words = `${before}${stake} Chance of a bust: ${Ratio.parse(busts[left]).percent()}.`;
      const answer = Player.said(`Tap in ${diceCount(left - showing.length)}`, words);
      return { ...shared, answer, buttons: [player.button("Go on", null), newTurn] };
    }
    const choices = oddsbook.bankChoices(facts, handfuls.counts(showing, faces), points);
    if (!choices.length) {
      const words = points
        ? `Nothing scores, so the ${figure(points)} points are lost.`
        : "Nothing scores.";
      return {
        ...shared,
        answer: Player.said("Bust", words),
        buttons: [player.button("Go on", null), newTurn],
      };
    }
    const [best] = choices;
    const words =
      best.then === "bank"
        ? "Rolling on would score less on average."
        : `That makes ${figure(best.points)}. On average, rolling brings it to ${best.mean.toFixed(1)}.`;
    const goOn = player.button(
      best.then === "bank" ? "Bank" : "Roll on",
      () => make(player, best),
      { class: "plain best" },
    );
    return {
      ...shared,
      answer: Player.said(advice(best), words),
      buttons: [goOn, newTurn],
      detail: [steppers(player), others(player, choices)],
    };
  }

  new Player(root, { facts, start, view });
})();
