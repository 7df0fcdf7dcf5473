// Works a question out in a worker, so that the page never freezes.
"use strict";

// Each part is a function that takes what the earlier ones gave, and adds to it. The last gives
// `answer`. They travel as text, since a page that is opened from a file can load no worker's script.
oddsbook.answerSource = (parts, facts) =>
  `[${parts}].reduce((so, part) => ({ ...so, ...part(so) }), ${JSON.stringify({ facts })}).answer`;

// Gives a function from some questions to the promise of their answers. `root` is greyed meanwhile.
oddsbook.inBackground = (root, parts, facts) => {
  const PATIENCE_MS = 200;
  const program = `const answer = ${oddsbook.answerSource(parts, facts)};
    onmessage = ({ data }) => postMessage(data.map(answer));`;
  const address = URL.createObjectURL(new Blob([program], { type: "text/javascript" }));
  let [worker, waiting] = [null, null];

  function rest() {
    clearTimeout(waiting);
    waiting = null;
    root.classList.remove("is-working");
  }

  return (questions) => {
    // Work on earlier questions is dropped, so that typing never waits for it.
    if (waiting) {
      worker.terminate();
      worker = null;
    }
    if (!questions.length) {
      rest();
      return Promise.resolve([]);
    }
    worker ??= new Worker(address);
    waiting ??= setTimeout(() => root.classList.add("is-working"), PATIENCE_MS);
    worker.postMessage(questions);
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = () => reject(new oddsbook.Refusal("This is too much work for this device."));
    }).finally(rest);
  };
};
