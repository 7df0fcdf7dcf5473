// The lookups of matching dice and of sums. With rerolls, the first also says what to keep.
"use strict";

(() => {
  const { binomial, counted, Ratio, Refusal, Series, Tray } = oddsbook;

  function requireDie(sides, wilds = 0) {
    if (sides < 1) throw new Refusal("A die needs at least one side.", { "Use d6": { sides: 6 } });
    if (wilds >= sides)
      throw new Refusal(`Wild faces is ${wilds}; it must be fewer than the ${sides} sides.`, {
        "Use no wild faces": { wilds: 0 },
      });
  }

  oddsbook.ask("sums", {
    series({ dice, sides }) {
      requireDie(sides);
      return oddsbook.diceSum(dice, sides);
    },
    axis: () => "The total",
    words: ({ dice, sides }, amount) => `${amount} in all, rolling ${dice}d${sides}.`,
  });

  // A die that is kept once it counts fails only if it misses on every roll.
  function onNamedFace({ sides, wilds }, dice, rolls) {
    const misses = new Ratio(
      BigInt(sides - wilds - 1) ** BigInt(rolls),
      BigInt(sides) ** BigInt(rolls),
    );
    return binomial(dice, misses.complement());
  }

  const rollWords = ({ dice, sides, wilds }) =>
    `${dice}d${sides} with ${wilds ? counted(wilds, "wild face") : "no wilds"}`;
  const onFace = (face) => (face === "any" ? "alike on any face" : "on a named face");

  const oneSeries = oddsbook.oneNumber({
    async series(values, lookup) {
      const { face, sides, wilds, dice, rolls } = values;
      if (face === "named") return onNamedFace(values, dice, rolls);
      return dice
        ? (await lookup.stored("dice_matches", sides, wilds, dice))[0]
        : Series.CERTAINLY_NONE;
    },
    axis: ({ face }) => (face === "any" ? "Size of the best set" : "Dice that match"),
    words: (values, amount) =>
      `${amount} ${onFace(values.face)}, rolling ${rollWords(values)}` +
      (values.rolls > 1 ? `, in ${values.rolls} rolls, keeping each that matches.` : "."),
  });

  // The wild faces are the lowest. The groups are of the others, the largest first.
  function shapeOf(showing, wilds) {
    const faces = [...new Set(showing)].filter((face) => face > wilds);
    const groups = faces.map((face) => showing.filter((die) => die === face));
    return {
      wild: showing.filter((die) => die <= wilds),
      groups: groups.sort((a, b) => b.length - a.length || b[0] - a[0]),
    };
  }

  // The tables write a group as one letter for each of its dice: aaabc.
  const letter = (at) => String.fromCharCode(97 + at);

  // The dice to keep, or null when the turn is over, and the chance from here.
  async function advise(lookup, { sides, wilds, dice, k }, showing, left) {
    const { wild, groups } = shapeOf(showing, wilds);
    if (wild.length + (groups[0]?.length ?? 0) >= k) return { chance: Ratio.ONE, keep: null };
    if (left === 1 || k > dice) return { chance: Ratio.ZERO, keep: null };
    const written = groups.map((group, at) => letter(at).repeat(group.length)).join("");
    const [chances, keeps] = await lookup.stored(
      "dice_keeps",
      sides,
      wilds,
      dice,
      left,
      wild.length,
      written,
    );
    const sizes = groups.map((_, at) => keeps[k].replace("none", "").split(letter(at)).length - 1);
    const keep = [...wild, ...sizes.flatMap((size, at) => groups[at].slice(0, size))];
    return { chance: chances.exactly(k), keep };
  }

  // Whatever part of the address makes sense as dice, so that a tap mends a bad one.
  function tray(state) {
    const [sides, dice, rolls] = [state.sides, state.dice, state.rolls].map(Number);
    const faces = state.showing.split(",").map(Number);
    return {
      isOpen: rolls > 1 && state.face === "any" && sides <= 20 && dice > 0 && dice <= 20,
      showing: faces
        .filter((face) => Number.isInteger(face) && face >= 1 && face <= sides)
        .slice(0, dice),
      roll: Tray.roll(state, rolls),
    };
  }

  const root = document.querySelector('[data-lookup="dice"]');
  if (!root) return;
  const part = (selector) => root.querySelector(selector);

  async function answer(lookup) {
    const values = lookup.values();
    const { sides, wilds, dice, rolls, k, face } = values;
    requireDie(sides, wilds);
    if (rolls < 1) throw new Refusal("There must be a roll.", { "Roll once": { rolls: 1 } });
    if (rolls === 1 || face === "named" || !dice) return oneSeries(lookup);
    const { state } = lookup;
    const { showing, roll } = tray(state);
    const [fresh] = await lookup.stored("dice_rerolls", sides, wilds, dice, rolls);
    const goal = `At least ${k} ${onFace(face)}`;
    if (showing.length < dice) {
      const chance = k ? fresh.exactly(k) : Ratio.ONE;
      const words = `${goal}, in ${rolls} rolls of ${rollWords(values)}, with the best keeps.`;
      if (roll > 1) throw Tray.lacking(roll, dice - showing.length);
      return { answer: oddsbook.headline(chance, words), detail: [oddsbook.fraction(chance)] };
    }
    const { chance, keep } = await advise(lookup, values, showing, rolls - roll + 1);
    if (keep && state === lookup.state) tapped.mark(showing, keep);
    return {
      answer: tapped.answer(goal, { chance, keep, roll, rolls }),
      detail: [oddsbook.fraction(chance)],
    };
  }

  function controls(state) {
    const { isOpen, showing, roll } = tray(state);
    part(".tray").hidden = !isOpen;
    // Each size of set has its own best play, so only "at least" has a meaning.
    part('[data-field="measure"]').hidden = state.rolls > 1 && state.face === "any";
    if (!isOpen) return;
    const faces = Array.from({ length: state.sides }, (_, at) => at + 1);
    const isWild = (face) => face <= state.wilds;
    tapped.draw({ faces, isWild, dice: Number(state.dice), showing, roll });
  }

  const lookup = new oddsbook.Lookup(root, { answer, controls });
  const tapped = new Tray(
    root,
    () => tray(lookup.state),
    (showing, roll) => lookup.set({ showing, roll }),
  );
  lookup.start(lookup.fromAddress({ ...lookup.state, showing: "", roll: "1" }));
})();
