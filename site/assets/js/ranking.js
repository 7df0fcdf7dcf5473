// Ranks the pages of the search index for a query.
//
// A page has names: its title and its tags. It scores for each word of the query that it has, and
// again for a name that the query says in full. A word counts by how few pages have it, so a game's
// name outweighs the ordinary words around it. Once a page has a word of its own, the names of its
// game's first page count too. A family of like pages takes one place, unless a number picks some.
"use strict";

(() => {
  const WEIGHTS = { name: 4, game: 3, heading: 1.5, text: 0.6 };
  // The shares of a word that is still being typed, of one that says little, and of a page that
  // nothing in the query picks from its family.
  const [PREFIX_SHARE, LIGHT_SHARE, FAMILY_SHARE] = [0.7, 0.15, 0.6];
  // The share of a word that no page is named by, and of a number beside other words.
  const [UNNAMED_SHARE, NUMBER_SHARE] = [0.4, 0.4];
  // The share of a page outside the game that the query names.
  const OTHER_GAME_SHARE = 0.5;
  const MOST_RESULTS = 30;
  const SHORTEST_MISSPELT = 5;
  const UNITS =
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(
      " ",
    );
  const TENS = "twenty thirty forty fifty sixty seventy eighty ninety hundred".split(" ");
  const NUMBER = new RegExp(
    `\\b(?:(?:(?:a|one) (?=hundred))?(${TENS.join("|")})(?:[- ](${UNITS.slice(1, 10).join("|")}))?|(${UNITS.join("|")}))(?:e?s)?\\b`,
    "g",
  );
  const FILLERS = new Set(
    (
      "a am an and are at be by can do does for how i if in is it me my of on or should that the " +
      "there these this to was what whats will with you your"
    ).split(" "),
  );
  let pages = [];
  let unfinished = "";
  let vocabulary = new Set();

  // What a word's forms share: roll, rolls, rolled and rolling; prize and prized; bid and bidding.
  function stem(word) {
    if (word === "die") return stem("dice");
    return word
      .replace(/(...)ies$/, "$1y")
      .replace(/(..[^s])s$/, "$1")
      .replace(/(..[^e])(ing|ed)$/, "$1")
      .replace(/(.)([bdgmnpt])\2$/, "$1$2")
      .replace(/(...)e$/, "$1");
  }

  function inDigits(_, tens, afterTens, unit) {
    if (!tens) return UNITS.indexOf(unit);
    return 20 + 10 * TENS.indexOf(tens) + (afterTens ? UNITS.indexOf(afterTens) : 0);
  }

  // Without case, accents or apostrophes. 5/2 stays whole.
  // 12d8 and "twelve d eight" are both 12, dice and d8.
  function words(text) {
    const folded = text
      .normalize("NFKD")
      .toLowerCase()
      .replace(/\p{M}|['’‘ʼ]/gu, "")
      .replace(/\bre[- ](?=roll)/g, "re")
      .replace(/(?<=\d),(?=\d{3}\b)/g, "")
      .replace(NUMBER, inDigits)
      .replace(/\bd (?=\d)/g, "d")
      .replace(/\b(\d+) ?d(\d+)s?\b/g, "$1 dice d$2");
    return (folded.match(/\d\/\d|\d+|[\p{L}\d]+/gu) ?? [])
      .filter((word) => !FILLERS.has(word))
      .map(stem);
  }

  // Every page here is about these.
  const LIGHT = new Set(
    words(
      "odds chance probability probabilities likely likelihood percent percentage calculator calc " +
        "chart table stats game get getting best many much most good better need want " +
        "why when which where work without no not than",
    ),
  );

  const folderOf = (path) => path.split("/")[0];

  // Pages whose paths differ only in a number are a family, and so are those of one inner folder.
  const familyOf = (path) =>
    path.split("/").length > 2 ? path.replace(/[^/]*$/, "") : path.replace(/\d+/g, "#");

  function setUp(index) {
    const byPath = new Map();
    for (const { path, tags, boost, sections: written } of index) {
      const sections = written.map(([anchor, title, text]) => ({
        doc: { anchor, title, text },
        heading: words(title),
        text: [...new Set(words(text))],
      }));
      byPath.set(path, { path, boost, sections, names: [sections[0].heading, ...tags.map(words)] });
    }
    const families = new Map();
    for (const [path, page] of byPath) {
      page.game = byPath.get(`${folderOf(path)}/index.html`)?.names.flat() ?? [];
      page.family = families.get(familyOf(path)) ?? [];
      page.family.push(page);
      families.set(familyOf(path), page.family);
    }
    pages = [...byPath.values()];
    vocabulary = new Set([...LIGHT, ...pages.flatMap((page) => page.names.flat())]);
  }

  // A number must be whole. The query's last word may be one that is still being typed.
  function match(term, known) {
    if (known.includes(term)) return 1;
    const isStart =
      term === unfinished && !/\d/.test(term) && known.some((word) => word.startsWith(term));
    return isStart ? PREFIX_SHARE : 0;
  }

  // Whether one letter added, dropped, changed or swapped with the next makes the other word.
  function isOneSlipFrom(typed, word) {
    let at = 0;
    while (at < typed.length && typed[at] === word[at]) at += 1;
    const [a, b] = [typed.slice(at), word.slice(at)];
    const isSwap = a[0] === b[1] && a[1] === b[0] && a.slice(2) === b.slice(2);
    return isSwap || a.slice(1) === b.slice(1) || a.slice(1) === b || a === b.slice(1);
  }

  // A word that no page has is taken for the name that it nearly spells.
  function respelt(term) {
    const has = ({ heading, text }) => match(term, heading) || match(term, text);
    const isKnown = match(term, [...vocabulary]) || pages.some((page) => page.sections.some(has));
    if (isKnown || term.length < SHORTEST_MISSPELT || /\d/.test(term)) return term;
    return [...vocabulary].find((word) => isOneSlipFrom(term, word)) ?? term;
  }

  const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

  function scored(page, terms, shares) {
    const named = page.names.flat();
    const isAllLight = terms.every((term) => LIGHT.has(term));
    const fullest = Math.max(
      ...page.names.map((name) => {
        const hits = [...new Set(name)].map((word) => terms.map((term) => match(term, [word])));
        const said = sum(hits.map((each) => Math.max(...each)));
        const told = sum(hits.map((each) => Math.max(...each.map((hit, at) => hit * shares[at]))));
        return said && Math.max(told, said / 2) * (said / name.length) ** 2;
      }),
    );
    const sections = page.sections.map(({ doc, heading, text }) => {
      const own = terms.map((term) =>
        Math.max(
          WEIGHTS.name * match(term, named),
          WEIGHTS.heading * match(term, heading),
          WEIGHTS.text * match(term, text),
        ),
      );
      if (!own.some((hit, at) => hit && (isAllLight || !LIGHT.has(terms[at]))))
        return { doc, score: 0 };
      const hits = own.map((hit, at) => Math.max(hit, WEIGHTS.game * match(terms[at], page.game)));
      const found = sum(shares.filter((_, at) => hits[at])) / sum(shares);
      const score = (sum(hits.map((hit, at) => hit * shares[at])) + 2 * fullest) * Math.sqrt(found);
      return { doc, score: score * page.boost };
    });
    return sections.reduce((best, section) => (section.score > best.score ? section : best));
  }

  // The words of the query that this page is named by, and not every page of its family.
  const picking = (page, terms) =>
    terms.filter(
      (term) =>
        match(term, page.names.flat()) &&
        !page.family.every((other) => match(term, other.names.flat())),
    );

  const isNumber = (term) => /^\d+$/.test(term);

  // How much a word tells: more if few families of pages are named by it.
  function telling(term, terms) {
    const named = pages.filter((page) => match(term, page.names.flat()));
    const families = new Set(named.map(({ family }) => family)).size;
    const rarity = families ? 1 / Math.log2(3 + families) ** 0.5 : UNNAMED_SHARE;
    if (LIGHT.has(term) && terms.some((other) => !LIGHT.has(other))) return rarity * LIGHT_SHARE;
    return isNumber(term) && !terms.every(isNumber) ? rarity * NUMBER_SHARE : rarity;
  }

  function ranked(terms) {
    const shares = terms.map((term) => telling(term, terms));
    const game = pages.find(
      ({ path, names: [title] }) =>
        /^[^/]+\/index/.test(path) && title.every((word) => terms.includes(word)),
    );
    const places = new Set();
    return pages
      .map((page) => {
        const { doc, score } = scored(page, terms, shares);
        const picks = score && page.family.length > 1 ? picking(page, terms) : [];
        const isUnpicked = page.family.length > 1 && !picks.length;
        const isElsewhere = game && folderOf(game.path) !== folderOf(page.path);
        const share = (isUnpicked ? FAMILY_SHARE : 1) * (isElsewhere ? OTHER_GAME_SHARE : 1);
        return { page, doc, picks, score: score * share };
      })
      .filter(({ score }) => score)
      .sort((a, b) => b.score - a.score)
      .filter(({ page, picks }) => {
        const family = page.family[0].path;
        const numbers = picks.filter(isNumber);
        const isNew = !places.has(family) || numbers.some((n) => !places.has(`${family} ${n}`));
        for (const place of [family, ...numbers.map((n) => `${family} ${n}`)]) places.add(place);
        return isNew;
      });
  }

  // A result has its page's title, and the section that fits best, with some words of it.
  function result({ page, doc }, terms) {
    const isHit = (word) => terms.some((term) => match(term, words(word)));
    const body = doc.text.split(" ");
    const start = Math.max(0, body.findIndex(isHit) - 8);
    return {
      address: doc.anchor ? `${page.path}#${doc.anchor}` : page.path,
      title: page.sections[0].doc.title,
      heading: doc.anchor ? doc.title : "",
      teaser: body.slice(start, start + 24).join(" ") + (body.length > start + 24 ? " …" : ""),
      isHit,
    };
  }

  // The pages that take such a query as their question, as "Any roll" takes 2d6+3.
  function answering(query) {
    return oddsbook.searchIndex
      .filter(({ answers: [pattern] }) => pattern && new RegExp(pattern, "i").test(query))
      .map(({ path, answers: [, name], sections: [[, title]] }) => ({
        address: `${path}?${new URLSearchParams({ [name]: query })}`,
        title,
        heading: query,
        teaser: "",
        isHit: () => false,
      }));
  }

  oddsbook.search = (query) => {
    if (!pages.length) setUp(oddsbook.searchIndex);
    unfinished = words(query).at(-1);
    const terms = [...new Set(words(query).map(respelt))];
    const found = terms.length ? ranked(terms) : [];
    return [
      ...answering(query.trim()),
      ...found.slice(0, MOST_RESULTS).map((each) => result(each, terms)),
    ];
  };
})();
