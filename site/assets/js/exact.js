// Exact ratios on BigInt, and their wording. The rounding matches views/percent.py.
"use strict";

window.oddsbook = window.oddsbook ?? {};

oddsbook.Ratio = class Ratio {
  constructor(above, below = 1n) {
    let [common, rest] = [above, below];
    while (rest) [common, rest] = [rest, common % rest];
    this.above = above / common;
    this.below = below / common;
  }

  static ZERO = new Ratio(0n);
  static ONE = new Ratio(1n);

  // From "1/6", or a whole number.
  static parse(text) {
    return new Ratio(...`${text}`.split("/").map(BigInt));
  }

  static sum(ratios) {
    return ratios.reduce((total, ratio) => total.plus(ratio), Ratio.ZERO);
  }

  plus(other) {
    return new Ratio(this.above * other.below + other.above * this.below, this.below * other.below);
  }

  times(other) {
    return new Ratio(this.above * other.above, this.below * other.below);
  }

  complement() {
    return new Ratio(this.below - this.above, this.below);
  }

  over(other) {
    return new Ratio(this.above * other.below, this.below * other.above);
  }

  exceeds(other) {
    return this.above * other.below > other.above * this.below;
  }

  toString() {
    return this.below === 1n ? `${this.above}` : `${this.above}/${this.below}`;
  }

  // The nearest whole number of 1/scale, halves up.
  units(scale) {
    return (2n * this.above * scale + this.below) / (2n * this.below);
  }

  fixed(decimals) {
    return Ratio.#withPoint(this.units(10n ** BigInt(decimals)), decimals);
  }

  percent(decimals = 1) {
    if (!this.above) return "–";
    if (this.above === this.below) return "100%";
    const whole = 100n * 10n ** BigInt(decimals);
    const units = this.units(whole);
    if (!units) return `<${Ratio.#withPoint(1n, decimals)}%`;
    if (units === whole) return `>${Ratio.#withPoint(whole - 1n, decimals)}%`;
    return `${Ratio.#withPoint(units, decimals)}%`;
  }

  // A percentage to four figures, for a step that a reader will divide by.
  figures() {
    if (!this.above) return "0";
    const zeros = `${this.below / this.above}`.length - 1;
    if (zeros < 7) return `${new Ratio(100n * this.above, this.below).fixed(zeros + 2)}%`;
    return `${new Ratio(this.above * 10n ** BigInt(zeros + 1), this.below).fixed(3)} × 10^−${zeros + 1}`;
  }

  oneIn() {
    if (!this.above) return "never";
    if (this.above === this.below) return "always";
    const times = new Ratio(this.below, this.above);
    const whole = this.below / this.above;
    if (whole >= 10n ** 12n) {
      let exponent = BigInt(`${whole}`.length - 1);
      const leading = () => new Ratio(times.above, times.below * 10n ** exponent);
      if (leading().units(100n) >= 1000n) exponent += 1n;
      return `1 in ${leading().fixed(2)} × 10^${exponent}`;
    }
    if (whole >= 100n) return `1 in ${times.units(1n).toLocaleString("en-US")}`;
    const text = times.fixed(whole < 10n ? 2 : 1).replace(/\.?0+$/, "");
    return text === "1" ? "nearly always" : `1 in ${text}`;
  }

  static #withPoint(units, decimals) {
    const digits = `${units}`.padStart(decimals + 1, "0");
    return decimals ? `${digits.slice(0, -decimals)}.${digits.slice(-decimals)}` : digits;
  }
};

// Chances for the outcomes 0, 1, 2, …, as numerators over one denominator.
oddsbook.Series = class Series {
  constructor(weights, total = weights.reduce((sum, weight) => sum + weight)) {
    this.weights = weights;
    this.total = total;
  }

  static CERTAINLY_NONE = new Series([1n], 1n);

  static parse(text) {
    const [total, ...weights] = text.split(" ").map(BigInt);
    return new Series(weights, total);
  }

  static of(ratios) {
    const total = ratios.reduce(
      (common, { below }) => common * new oddsbook.Ratio(common, below).below,
      1n,
    );
    return new Series(
      ratios.map(({ above, below }) => above * (total / below)),
      total,
    );
  }

  exactly(k) {
    return new oddsbook.Ratio(this.weights[k] ?? 0n, this.total);
  }

  atLeast(k) {
    const tail = this.weights.slice(Math.max(k, 0)).reduce((sum, weight) => sum + weight, 0n);
    return new oddsbook.Ratio(tail, this.total);
  }

  atMost(k) {
    return this.atLeast(k + 1).complement();
  }

  // The sum of this outcome and an independent one.
  plus(other) {
    const weights = Array(this.weights.length + other.weights.length - 1).fill(0n);
    this.weights.forEach((ways, k) =>
      other.weights.forEach((more, added) => (weights[k + added] += ways * more)),
    );
    return new Series(weights);
  }

  shifted(by) {
    return new Series([...Array(by).fill(0n), ...this.weights], this.total);
  }
};
