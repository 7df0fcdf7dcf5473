// Reads dice notation and says it in words, as language/notation/ does, step for step.
// It is one function with no outside names, so that its text can be handed to a worker.
"use strict";

oddsbook.notation = function notation(facts) {
  const { limits, faults, suggestions, words, plain, patterns, signs, stages } = facts;
  const COMPARISONS = {
    ">=": (a, b) => a >= b,
    ">": (a, b) => a > b,
    "=": (a, b) => a === b,
    "<=": (a, b) => a <= b,
    "<": (a, b) => a < b,
  };
  const BINDING = { "+": 1, "-": 1, "*": 2, "/": 2 };
  const filled = (form, ...values) => form.replace(/\{(\d)\}/g, (_, at) => values[at]);
  const upTo = (last) => Array.from({ length: last }, (_, at) => at + 1);
  const has = ({ sign, number }, face) => COMPARISONS[sign](face, number);
  const keptOf = (keep, dice) =>
    !keep ? dice : keep.how[0] === "k" ? Math.min(keep.number, dice) : dice - keep.number;
  const isComparison = (node) => node.kind === "operation" && node.sign in COMPARISONS;

  function mistake(at, fault, ...values) {
    const shown = values.map((value) => value.toLocaleString("en-US"));
    return Object.assign(new Error(filled(faults[fault], ...shown)), { at });
  }

  function possible({ faces, reroll, rerollsOnce }) {
    const stays = (face) => rerollsOnce || !reroll || !has(reroll, face);
    return [...new Set(faces.filter(stays))].sort((a, b) => a - b);
  }

  class Parser {
    at = 0;
    depth = 0;
    lastDice = null;

    constructor(typed) {
      // One place for each character, as Python counts them.
      this.text = [...typed].map((char) => plain[char] ?? (char.length > 1 ? "?" : char)).join("");
    }

    whole() {
      if (this.text.length > limits.length) throw mistake(limits.length, "long", limits.length);
      if (/^ *$/.test(this.text)) throw mistake(0, "empty");
      const roll = this.roll();
      if (this.skipSpaces() < this.text.length) throw this.unexpected(true);
      return roll;
    }

    roll() {
      const left = this.sum();
      const [last, at] = [this.lastDice, this.skipSpaces()];
      const sign = this.comparison();
      if (!sign) return left;
      const isTight = this.sees("-?[0-9]");
      const right = this.sum();
      if (last?.end === at && isTight && right.kind === "number")
        this.refuseDoubtfulTotal(last.dice, at, sign, right.value);
      this.skipSpaces();
      if (this.sees(patterns.comparison)) throw mistake(this.at, "chain");
      return { kind: "operation", at, sign, items: [left, right] };
    }

    refuseDoubtfulTotal(dice, at, sign, number) {
      if (keptOf(dice.keep, dice.count) < 2 || dice.successes || !dice.faces.includes(number))
        return;
      const written = this.text.slice(dice.at, at);
      throw mistake(
        at,
        "count_or_total",
        `${written} ${sign} ${number}`,
        `${written}cs${sign}${number}`,
      );
    }

    joined(pattern, operand) {
      let node = operand();
      for (let sign; (sign = this.take(pattern).trim());)
        node = { kind: "operation", at: this.at - 1, sign, items: [node, operand()] };
      return node;
    }

    sum() {
      return this.joined(" *[-+](?!l\\b)", () => this.joined(" *[*/]", () => this.operand()));
    }

    operand() {
      const at = this.skipSpaces();
      if (this.take("-")) {
        this.goDeeper(at);
        const node = this.operand();
        this.depth -= 1;
        if (node.kind === "number") return { kind: "number", value: 0 - node.value };
        return { kind: "operation", at, sign: "-", items: [{ kind: "number", value: 0 }, node] };
      }
      if (this.take("[(]")) return this.items(at, ")", 1)[0];
      if (this.take("[{]")) {
        const items = this.items(at, "}");
        if (items.length === 1 && this.sees(" *[kdc]")) throw mistake(at, "one_item");
        return this.withModifiers({ kind: "group", at, items });
      }
      const name = this.take("(?:max|min|beats) *[(]").replace(/[ (]+$/, "");
      if (name === "beats") return this.beats(at, this.items(at, ")"));
      if (name) return { kind: "operation", at, sign: name, items: this.items(at, ")") };
      if (this.sees("[0-9]*d(?![a-eg-z])")) return this.dice(at);
      if (this.sees("[0-9]")) return { kind: "number", value: this.number() };
      throw this.unexpected(false);
    }

    items(at, closer, most = Infinity) {
      this.goDeeper(at);
      const items = [this.roll()];
      while (items.length < most && this.take(" *,")) items.push(this.roll());
      this.skipSpaces();
      if (this.sees("[\\])}]|$") && !this.sees(`[${closer}]`))
        throw mistake(this.at, "unclosed", closer);
      if (!this.take(`[${closer}]`)) throw this.unexpected(true);
      this.depth -= 1;
      return items;
    }

    goDeeper(at) {
      if (++this.depth > limits.depth) throw mistake(at, "deep", limits.depth);
    }

    beats(at, items) {
      const isPool = ({ kind, successes, explode, compounds }) =>
        ["dice", "group"].includes(kind) && !successes && (!explode || compounds);
      if (items.length !== 2 || !items.every(isPool)) throw mistake(at, "beats");
      return { kind: "beats", at, items };
    }

    dice(at) {
      const count = this.sees("[0-9]") ? this.number() : 1;
      if (count < 1 || count > limits.dice) throw mistake(at, "dice_count", limits.dice);
      this.take("d");
      const dice = this.withModifiers({ kind: "dice", at, count, ...this.die() });
      this.lastDice = { dice, end: this.at };
      return dice;
    }

    die() {
      const { at } = this;
      if (this.take("%")) return { name: "d100", faces: upTo(100) };
      if (this.take("f")) return { name: "dF", faces: [-1, 0, 1] };
      if (this.take("\\[")) {
        const faces = [this.listedFace()];
        while (this.take(" *,")) faces.push(this.listedFace());
        if (!this.take(" *\\]")) throw mistake(this.skipSpaces(), "faces");
        return { name: `d[${faces}]`, faces };
      }
      if (!this.sees("[0-9]")) throw mistake(at, "sides");
      const sides = this.number();
      if (sides < 1 || sides > limits.sides) throw mistake(at, "side_count", limits.sides);
      return { name: `d${sides}`, faces: upTo(sides) };
    }

    listedFace() {
      this.skipSpaces();
      if (!this.sees("[-+]?[0-9]")) throw mistake(this.at, "faces");
      return this.number();
    }

    withModifiers(pool) {
      const [bare, written] = [this.text.slice(pool.at, this.at), []];
      while (this.sees(patterns.modifier)) {
        const at = this.skipSpaces();
        const word = this.take(patterns.modifier);
        const [stage, latest] = [stages[word[0]], written.length - 1];
        if (written[stage]) throw mistake(at, "twice");
        Object.assign(pool, this.modifier(pool, word, at));
        written[stage] = this.text.slice(at, this.at);
        if (stage < latest) {
          const isDoubtful = stage === stages["!"] && latest === stages.k;
          throw mistake(at, isDoubtful ? "explode_last" : "order", bare + written.join(""));
        }
      }
      return pool;
    }

    modifier(pool, word, at) {
      if (word === "cs") return { successes: this.faces("cs>=8") };
      if ("kd".includes(word[0])) {
        const how = { k: "kh", d: "dl" }[word] ?? word;
        const keep = { how, number: this.sees("[0-9]") ? this.number() : 1 };
        if (keptOf(keep, pool.count ?? pool.items.length) < 1) throw mistake(at, "none_left");
        return { keep };
      }
      if (pool.kind === "group") throw mistake(at, "only_dice");
      if (word[0] === "!") {
        const isGiven = this.sees(`(?:${patterns.comparison})-?[0-9]|[0-9]`);
        const explode = isGiven ? this.faces("!>=9") : { sign: "=", number: possible(pool).at(-1) };
        this.requireSome(explode, pool, at, "no_exploding_face", false);
        return { explode, compounds: word === "!!" };
      }
      const reroll = this.faces("ro1 or ro<=2");
      if (word === "r") {
        const [before, after] = [this.text.slice(pool.at, at), this.text.slice(at + 1, this.at)];
        throw mistake(at, "once_or_always", `${before}ro${after}`, `${before}rr${after}`);
      }
      this.requireSome(reroll, pool, at, "no_face", word === "ro");
      return { reroll, rerollsOnce: word === "ro" };
    }

    requireSome(faces, dice, at, ifNone, mayBeAll) {
      const picked = possible(dice).map((face) => has(faces, face));
      if (!picked.includes(true)) throw mistake(at, ifNone, facesWords(faces));
      if (!picked.includes(false) && !mayBeAll) throw mistake(at, "endless");
    }

    faces(example) {
      this.skipSpaces();
      const sign = this.comparison() || "=";
      this.skipSpaces();
      if (!this.sees("-?[0-9]")) throw mistake(this.at, "which", example);
      return { sign, number: this.number() };
    }

    comparison() {
      const sign = this.take(patterns.comparison);
      return signs[sign] ?? sign;
    }

    number() {
      const [at, number] = [this.at, Number(this.take("[-+]?[0-9]+")) + 0];
      if (Math.abs(number) > limits.number) throw mistake(at, "large", limits.number);
      return number;
    }

    unexpected(isAfterOperand) {
      const { at } = this;
      const meant = suggestions.find(([pattern]) => this.sees(pattern));
      if (meant) return mistake(at, "meant", meant[1]);
      if (isAfterOperand && this.sees("[\\])}]")) return mistake(at, "unopened", this.text[at]);
      if (isAfterOperand && this.sees("[0-9({]|d[0-9%f]|d\\[|max|min|beats"))
        return mistake(at, "joint");
      return mistake(at, !isAfterOperand && this.sees("[-+*/<>=≥≤)}]|$") ? "operand" : "unknown");
    }

    found(pattern) {
      return Object.assign(new RegExp(pattern, "y"), { lastIndex: this.at }).exec(this.text);
    }

    sees(pattern) {
      return Boolean(this.found(pattern));
    }

    take(pattern) {
      const text = this.found(pattern)?.[0] ?? "";
      this.at += text.length;
      return text;
    }

    skipSpaces() {
      this.take(" *");
      return this.at;
    }
  }

  const facesWords = ({ sign, number }) => filled(words[`faces ${sign}`], number);

  function listed(nodes) {
    const texts = nodes.map((node) => itemWords(node, 3));
    return texts.length > 1 ? `${texts.slice(0, -1).join(", ")} and ${texts.at(-1)}` : texts[0];
  }

  function nodeWords(node) {
    if (node.kind === "number") return `${node.value}`;
    if (node.kind === "beats") return filled(words.beats, ...node.items.map(poolWords));
    if (node.successes) return filled(words.cs, poolWords(node), facesWords(node.successes));
    if (node.count === 1) return poolWords(node);
    if (node.kind !== "operation") return filled(words.total, poolWords(node));
    if (["max", "min"].includes(node.sign)) return filled(words[node.sign], listed(node.items));
    const binding = BINDING[node.sign] ?? 0;
    return filled(words[node.sign], ...node.items.map((item, at) => itemWords(item, binding + at)));
  }

  function itemWords(node, binding) {
    if (isComparison(node)) return `(${filled(words.if, nodeWords(node))})`;
    const isLoose = node.kind === "operation" && (BINDING[node.sign] ?? 0) < binding;
    return isLoose ? `(${nodeWords(node)})` : nodeWords(node);
  }

  function poolWords({ items, count, name, reroll, rerollsOnce, explode, compounds, keep }) {
    const pool = items ? `[${listed(items)}]` : `${count === 1 ? "one " : count}${name}`;
    const modifiers = [
      reroll && filled(words[rerollsOnce ? "ro" : "rr"], facesWords(reroll)),
      explode && filled(words[compounds ? "!!" : "!"], facesWords(explode)),
      keep && filled(words[keep.how], keep.number),
    ].filter(Boolean);
    return modifiers.length ? `${pool} (${modifiers.join(", ")})` : pool;
  }

  function reading(roll) {
    const text = isComparison(roll) ? filled(words.chance, nodeWords(roll)) : nodeWords(roll);
    return `${text[0].toUpperCase()}${text.slice(1)}.`;
  }

  const parse = (text) => new Parser(text).whole();
  return { parse, reading, mistake, has, keptOf, isComparison, COMPARISONS };
};
