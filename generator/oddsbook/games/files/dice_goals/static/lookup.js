// What to keep for a goal of a game file, and how every other goal stands with the same dice.
"use strict";

(() => {
  const { element, Ratio, Refusal, Tray } = oddsbook;
  const root = document.querySelector('[data-lookup="goals"]');
  const lookup = new oddsbook.Lookup(root, { answer, controls });
  const { faces, wild, goals, rolls, fresh, shard } = lookup.facts;
  const counts = Object.keys(fresh).map(Number);

  // Whatever part of the address makes sense, so that a tap mends a bad one.
  function read(state) {
    const dice = counts.includes(Number(state.dice)) ? Number(state.dice) : counts[0];
    const showing = state.showing.split("|").filter((face) => faces.includes(face));
    const roll = Tray.roll(state, rolls);
    return { dice, showing: showing.slice(0, dice), roll };
  }

  const tray = new Tray(
    root,
    () => read(lookup.state),
    (showing, roll) => lookup.set({ showing: showing.join("|"), roll }),
  );

  function controls(state) {
    tray.box.hidden = false;
    lookup.fields.get("dice").hidden = counts.length === 1;
    tray.draw({ faces, isWild: (face) => wild.includes(face), ...read(state) });
  }

  // For each goal, the chance from here and the dice to keep, or null when the turn is over.
  async function prospects({ dice, showing, roll }) {
    const sorted = [...showing].sort((a, b) => faces.indexOf(a) - faces.indexOf(b));
    const rows = await lookup.shard("dice_goal_keeps", shard, dice);
    const left = rolls - roll + 1;
    return goals.map((goal) => {
      const row = rows.find((each) => each[2] === goal && each[3] === Math.max(left, 2));
      const at = row?.[5].indexOf(sorted.join("|")) ?? -1;
      if (at < 0) throw new Refusal("The tables here do not hold this case. Reload the page.");
      const chance = oddsbook.Series.parse(row[4]).exactly(at);
      const keep = sorted.filter((_, place) => row[6][at][place] === "k");
      // Of equal keeps the largest is stored, so a goal that is met keeps every die.
      if (keep.length === dice) return { chance, keep: null };
      return left > 1 ? { chance, keep } : { chance: Ratio.ZERO, keep: null };
    });
  }

  function everyGoal(found, chosen) {
    const rows = goals.map((goal, at) => {
      const { chance, keep } = found[at];
      const advice = keep
        ? tray
            .named(keep)
            .join(tray.named(faces).some((face) => face.includes(" ")) ? ", " : " ") || "none"
        : chance.above
          ? "made"
          : "";
      const pressed = { type: "button", "data-goal": goal, "aria-pressed": goal === chosen };
      return [
        element("button", pressed, goal),
        element("td", { class: oddsbook.heat(chance) }, chance.percent()),
        element("td", {}, advice),
      ];
    });
    return oddsbook.table("listing every-goal", ["Every goal", "Chance", "Keep"], rows);
  }

  async function answer() {
    const { state } = lookup;
    const goal = lookup.value("goal");
    const { dice, showing, roll } = read(state);
    if (showing.length < dice) {
      if (roll > 1) throw Tray.lacking(roll, dice - showing.length);
      const chance = new Ratio(...fresh[dice][goals.indexOf(goal)].map(BigInt));
      const words = `${goal}, in ${rolls} rolls of ${oddsbook.counted(dice, "die", "dice")}.`;
      return {
        answer: oddsbook.headline(chance, `${words} Tap in your roll to see what to keep.`),
      };
    }
    const found = await prospects({ dice, showing, roll });
    const { chance, keep } = found[goals.indexOf(goal)];
    if (keep && state === lookup.state) tray.mark(showing, keep);
    return {
      answer: tray.answer(goal, { chance, keep, roll, rolls }),
      detail: [goals.length > 1 ? everyGoal(found, goal) : "", oddsbook.fraction(chance)],
    };
  }

  root.addEventListener("click", ({ target }) => {
    if (target.dataset.goal) lookup.set({ goal: target.dataset.goal });
  });
  lookup.start(lookup.fromAddress({ ...lookup.state, showing: "" }));
})();
