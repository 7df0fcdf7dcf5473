// Works out a roll as odds/dice/notation.py does, and counts the same steps.
"use strict";

oddsbook.rolling = function rolling(facts, notation, doubt, pools) {
  const { limits } = facts;
  const { mistake, has, keptOf, COMPARISONS } = notation;
  const { dieOf, totalOf, facesOf, combined } = pools;
  const ARITHMETIC = {
    "+": (a, b) => a + b,
    "-": (a, b) => a - b,
    "*": (a, b) => a * b + 0,
    "/": (a, b) => Math.floor(a / b) + 0,
  };
  const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
  const product = (numbers) => numbers.reduce((total, number) => total * number, 1);
  const part = (number, by) => Math.floor(number / by);
  const spanOf = (die) => doubt.spanOf([...die.keys()]);
  const filtered = (die, isKept) => dieOf([...die].filter(([face]) => isKept(face)));
  const worthOf = (successes) => (face) => (successes ? Number(has(successes, face)) : face);
  const scored = (die, successes) =>
    dieOf([...die].map(([face, ways]) => [worthOf(successes)(face), ways]));
  const takesHighest = (keep) => !keep || ["kh", "dl"].includes(keep.how);

  function poolOf(kinds, keep) {
    const size = sum(kinds.map(([, count]) => count));
    return {
      kinds,
      keep,
      size,
      kept: keptOf(keep, size),
      faces: facesOf(...kinds.map(([die]) => die)),
    };
  }

  function oneDie({ faces, reroll, rerollsOnce }) {
    const die = dieOf(faces.map((face) => [face, 1n]));
    if (!reroll) return die;
    const stays = filtered(die, (face) => !has(reroll, face));
    if (!rerollsOnce) return stays;
    const [sides, again] = [totalOf(die), totalOf(die) - totalOf(stays)];
    return dieOf(
      [...die].map(([face, ways]) => [face, ways * (again + (stays.has(face) ? sides : 0n))]),
    );
  }

  class Roller {
    steps = 0;

    workOut(node) {
      if (node.kind === "number")
        return { die: dieOf([[node.value, 1n]]), ...doubt.bounds([node.value, node.value]) };
      let worked;
      if (node.kind === "operation") {
        const items = node.items.map((item) => this.workOut(item));
        worked = items.reduce((a, b) => this.operated(node.at, node.sign, a, b));
      } else if (node.kind === "beats") worked = this.beats(node);
      else if (node.explode && !(node.compounds && (node.keep || node.successes)))
        worked = this.exploding(node, node.count, 1);
      else worked = this.pooled(node);
      this.requireSmall(node.at, worked.die);
      return worked;
    }

    operated(at, sign, left, right) {
      const [a, b] = [left.die, right.die];
      if (sign === "/" && b.has(0)) throw mistake(at, "zero");
      this.spend(at, sign in ARITHMETIC ? a.size * b.size : 4 * (a.size + b.size));
      let die;
      if (sign in ARITHMETIC) die = combined(a, b, ARITHMETIC[sign]);
      else if (sign in COMPARISONS) die = pools.compared(a, b, COMPARISONS[sign]);
      else die = sign === "max" ? pools.highest(a, b) : pools.lowest(a, b);
      return { die, ...doubt.operated(sign, left, right) };
    }

    members(node) {
      if (node.items) return node.items.map((item) => [this.workOut(item), 1]);
      if (!node.explode) {
        const die = oneDie(node);
        return [[{ die, ...doubt.bounds(spanOf(die)) }, node.count]];
      }
      const one = this.exploding({ ...node, keep: null, successes: null }, 1, node.count);
      this.requireSmall(node.at, one.die);
      return [[one, node.count]];
    }

    pooled(node) {
      const { keep, successes } = node;
      const members = this.members(node);
      const pool = poolOf(
        members.map(([{ die }, count]) => [die, count]),
        keep,
      );
      const bounds = doubt.ofKept(
        members.map(([item]) => doubt.worth(item, successes)),
        pool.kept,
      );
      const isUnsure = keep && successes?.sign === "=" && members.some(([item]) => item.doubt);
      const die = this.total(node.at, pool, successes);
      return { die, span: bounds.span, doubt: isUnsure ? bounds.span : bounds.doubt };
    }

    total(at, { kinds, keep, size, kept, faces }, successes) {
      if (kept === size) {
        const summed = ([die, count]) => this.sum(at, scored(die, successes), count);
        return kinds
          .slice(1)
          .reduce((die, kind) => this.added(at, die, summed(kind)), summed(kinds[0]));
      }
      const totals = kept * (successes ? 1 : faces.at(-1) - faces[0]) + 1;
      const counts = kinds.filter(([die]) => die.size > 1).map(([, count]) => count + 1);
      const mixes = product(counts.sort((a, b) => a - b).slice(0, -1));
      const steps =
        faces.length * kept * (part(kept * totals, 12) + part(totals, 4) + size) * mixes;
      this.spend(at, steps + faces.length ** 2 + size ** 2);
      const taken = (left) => Math.min(size - sum(left), kept);
      const gain = (face, before, after) =>
        worthOf(successes)(face) * (taken(after) - taken(before));
      const inOrder = takesHighest(keep) ? [...faces].reverse() : faces;
      return pools.sorted(kinds, inOrder, gain, (left) => taken(left) === kept);
    }

    sum(at, die, count) {
      const [low, high] = spanOf(die);
      if (count === 1) return die;
      if (die.size === high - low + 1 && new Set(die.values()).size === 1) {
        this.spend(at, part(count ** 2 * die.size, 8) + count * die.size);
        return pools.plainSum(count, low, die.size);
      }
      let mixes = 1;
      for (let n = 1; n < die.size; n++) mixes = Math.round((mixes * (count + n)) / n);
      this.spend(at, count * die.size * Math.min(count * (high - low) + 1, mixes));
      let total = die;
      for (let dice = 1; dice < count; dice++) total = combined(total, die, ARITHMETIC["+"]);
      return total;
    }

    added(at, a, b) {
      this.spend(at, a.size * b.size);
      return combined(a, b, ARITHMETIC["+"]);
    }

    // `sharers` is the number of dice that share one negligible chance.
    exploding(node, count, sharers) {
      const { at, keep, successes, explode } = node;
      const die = oneDie(node);
      const [stops, goesOn] = [false, true].map((goes) =>
        filtered(die, (face) => has(explode, face) === goes),
      );
      const ways = this.explosions(at, count, totalOf(goesOn), totalOf(die), sharers);
      let total;
      if (keep) {
        const kinds = (more) =>
          [
            [stops, count],
            [goesOn, more],
          ].filter(([, dice]) => dice);
        const byNumber = ways.map((_, more) =>
          this.total(at, poolOf(kinds(more), keep), successes),
        );
        total = pools.mixed(byNumber, ways);
      } else {
        const byNumber = [dieOf([[0, 1n]])];
        while (byNumber.length < ways.length)
          byNumber.push(this.added(at, byNumber.at(-1), scored(goesOn, successes)));
        total = this.added(
          at,
          this.sum(at, scored(stops, successes), count),
          pools.mixed(byNumber, ways),
        );
      }
      const [faces, worths] = [null, successes].map((by) =>
        [stops, goesOn].map((own) => spanOf(scored(own, by))),
      );
      return { die: total, ...doubt.exploding(keep, count, faces, worths, ways.length - 1) };
    }

    explosions(at, count, again, sides, sharers) {
      let [ways, total] = [[(sides - again) ** BigInt(count)], sides ** BigInt(count)];
      let beyond = total - ways[0];
      while (beyond * BigInt(facts.negligibleOneIn) * BigInt(sharers) >= total) {
        this.spend(at, 2 * ways.length + count);
        const newest =
          (ways.at(-1) * again * BigInt(count + ways.length - 1)) / BigInt(ways.length);
        ways = [...ways.map((each) => each * sides), newest];
        [beyond, total] = [beyond * sides - newest, total * sides];
      }
      return [...ways.slice(0, -1), ways.at(-1) + beyond];
    }

    beats({ at, items }) {
      const members = items.map((item) => this.members(item));
      const both = members.map((own, side) =>
        poolOf(
          own.map(([{ die }, count]) => [die, count]),
          items[side].keep,
        ),
      );
      const kinds = both.flatMap((pool) => pool.kinds);
      const [pairs, faces] = [
        Math.min(both[0].kept, both[1].kept),
        facesOf(...kinds.map(([die]) => die)),
      ];
      const mixes = product(kinds.map(([, count]) => count + 1));
      this.spend(at, part(faces.length * mixes ** 2 * pairs, 8) + faces.length ** 2);
      // How many of a side's paired dice have been placed, from the top.
      function placed(side, left) {
        const { size, kept, keep } = both[side];
        const own = side ? left.slice(both[0].kinds.length) : left.slice(0, both[0].kinds.length);
        return Math.max(
          0,
          Math.min(size - sum(own) - (takesHighest(keep) ? 0 : size - kept), pairs),
        );
      }
      const gain = (_, before, after) =>
        Math.max(0, placed(0, after) - Math.max(placed(0, before), placed(1, after)));
      const die = pools.sorted(kinds, faces.reverse(), gain, (left) => placed(0, left) === pairs);
      const isUnsure = members.flat().some(([item]) => item.doubt);
      return { die, span: [0, pairs], doubt: isUnsure ? [0, pairs] : null };
    }

    spend(at, steps) {
      this.steps += steps;
      if (this.steps > limits.steps) throw mistake(at, "work");
    }

    requireSmall(at, die) {
      if (Math.max(...spanOf(die).map(Math.abs)) > limits.number)
        throw mistake(at, "large", limits.number);
      if (die.size > limits.outcomes) throw mistake(at, "outcomes", limits.outcomes);
    }
  }

  // The odds of a roll, or its mistake with the place of that.
  return (text) => {
    try {
      const tree = notation.parse(text);
      const worked = new Roller().workOut(tree);
      const outcomes = facesOf(worked.die);
      return {
        reading: notation.reading(tree),
        isComparison: notation.isComparison(tree),
        outcomes,
        weights: outcomes.map((outcome) => worked.die.get(outcome)),
        doubt: worked.doubt,
      };
    } catch (error) {
      if (error.at === undefined) throw error;
      return { mistake: error.message, at: error.at };
    }
  };
};

// The text of a function from a roll to its odds, for a worker to run.
oddsbook.rollerSource = (facts) => `(() => {
  const facts = ${JSON.stringify(facts)};
  const notation = (${oddsbook.notation})(facts);
  return (${oddsbook.rolling})(facts, notation, (${oddsbook.doubt})(notation), (${oddsbook.pools})());
})()`;
