// Exact dice in BigInts: sums, mixes and sorted pools. A die is a Map from a result to its ways.
"use strict";

oddsbook.pools = function pools() {
  const add = (die, result, ways) => die.set(result, (die.get(result) ?? 0n) + ways);
  const totalOf = (die) => [...die.values()].reduce((sum, ways) => sum + ways, 0n);
  const facesOf = (...dice) =>
    [...new Set(dice.flatMap((die) => [...die.keys()]))].sort((a, b) => a - b);

  function dieOf(pairs) {
    const die = new Map();
    for (const [result, ways] of pairs) if (ways) add(die, result, ways);
    return die;
  }

  function combined(a, b, operate) {
    const die = new Map();
    for (const [x, first] of a)
      for (const [y, second] of b) add(die, operate(x, y), first * second);
    return die;
  }

  // Calls `visit` for each result, lowest first, with each die's ways at it and below it.
  function alongBoth(a, b, visit) {
    const below = [0n, 0n];
    for (const result of facesOf(a, b)) {
      const at = [a, b].map((die) => die.get(result) ?? 0n);
      visit(result, at, below);
      at.forEach((ways, which) => (below[which] += ways));
    }
  }

  function highest(a, b) {
    const pairs = [];
    alongBoth(a, b, (result, [x, y], [lessX, lessY]) =>
      pairs.push([result, x * (y + lessY) + y * lessX]),
    );
    return dieOf(pairs);
  }

  function lowest(a, b) {
    const negated = (die) => dieOf([...die].map(([result, ways]) => [0 - result, ways]));
    return negated(highest(negated(a), negated(b)));
  }

  function compared(a, b, holds) {
    let [above, level, under] = [0n, 0n, 0n];
    alongBoth(a, b, (_, [x, y], [lessX, lessY]) => {
      [above, level, under] = [above + x * lessY, level + x * y, under + y * lessX];
    });
    return dieOf([above, level, under].map((ways, at) => [Number(holds(1, at)), ways]));
  }

  // A total comes from any of the `sides` totals below it, so a running sum gives them all.
  function plainSum(count, lowestFace, sides) {
    let weights = [1n];
    for (let dice = 0; dice < count; dice++) {
      const before = weights;
      let window = 0n;
      weights = Array.from({ length: before.length + sides - 1 }, (_, at) => {
        window += (before[at] ?? 0n) - (before[at - sides] ?? 0n);
        return window;
      });
    }
    return dieOf(weights.map((ways, at) => [count * lowestFace + at, ways]));
  }

  function mixed(dice, shares) {
    const totals = dice.map(totalOf);
    const gcd = (a, b) => (b ? gcd(b, a % b) : a);
    const common = totals.reduce((multiple, total) => (multiple / gcd(multiple, total)) * total);
    const scaled = (die, at) =>
      [...die].map(([result, ways]) => [result, (ways * shares[at] * common) / totals[at]]);
    return dieOf(dice.flatMap(scaled));
  }

  // Each way for some of the dice that are `left` to show this face: what is left then, and its ways.
  function showing(kinds, left, face) {
    let found = [{ left: [], ways: 1n }];
    kinds.forEach(([die], kind) => {
      const [sides, dice] = [die.get(face) ?? 0n, left[kind]];
      const options = [1n];
      for (let n = 1; sides && n <= dice; n++)
        options.push((options[n - 1] * sides * BigInt(dice - n + 1)) / BigInt(n));
      found = found.flatMap((each) =>
        options.map((ways, n) => ({ left: [...each.left, dice - n], ways: each.ways * ways })),
      );
    });
    return found;
  }

  // Places the dice face by face. `gain(face, before, after)` is what a face adds to the result,
  // from the dice left before and after it. Once `isSettled(left)`, the rest may show any later face.
  function sorted(kinds, faces, gain, isSettled) {
    const [results, later] = [new Map(), kinds.map(([die]) => totalOf(die))];
    const start = kinds.map(([, count]) => count);
    let states = [{ left: start, sums: dieOf([[0, 1n]]) }];
    for (const face of faces) {
      kinds.forEach(([die], kind) => (later[kind] -= die.get(face) ?? 0n));
      const next = new Map();
      for (const { left: before, sums } of states) {
        const settled = new Map();
        const addAll = (die, more, ways) =>
          sums.forEach((times, sum) => add(die, sum + more, times * ways));
        for (const { left, ways } of showing(kinds, before, face)) {
          const more = gain(face, before, left);
          if (left.some((dice, kind) => dice && !later[kind])) continue;
          if (isSettled(left)) {
            add(
              settled,
              more,
              left.reduce((all, dice, kind) => all * later[kind] ** BigInt(dice), ways),
            );
            continue;
          }
          if (!next.has(`${left}`)) next.set(`${left}`, { left, sums: new Map() });
          addAll(next.get(`${left}`).sums, more, ways);
        }
        settled.forEach((ways, more) => addAll(results, more, ways));
      }
      states = [...next.values()];
    }
    return results;
  }

  return { dieOf, totalOf, facesOf, combined, highest, lowest, compared, plainSum, mixed, sorted };
};
