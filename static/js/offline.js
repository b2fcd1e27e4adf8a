// The offline copy of a course: one chapter and one step at a time. Without scripts it reads as a long page.
(() => {
  const leaves = [...document.querySelectorAll(".leaf")];
  const current = () => leaves.find((leaf) => `#${leaf.id}` === location.hash) ?? leaves[0];

  function step(leaf, by) {
    const frames = [...leaf.querySelectorAll(".frame")];
    if (!frames.length) return;
    const shown = Math.max(0, Math.min(frames.length - 1, frames.findIndex((frame) => !frame.hidden) + by));
    frames.forEach((frame, index) => (frame.hidden = index !== shown));
    leaf.querySelector(".controls-count").textContent = `${shown + 1} of ${frames.length}`;
  }

  function show() {
    leaves.forEach((leaf) => (leaf.hidden = leaf !== current()));
    step(current(), 0);
    current().focus();
    scrollTo(0, 0);
  }

  document.addEventListener("click", (event) => {
    const { step: by, turn } = event.target.closest("button")?.dataset ?? {};
    if (by) step(current(), Number(by));
    if (turn) location.hash = leaves[(leaves.indexOf(current()) + Number(turn)) % leaves.length].id;
  });
  document.addEventListener("keydown", (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (by && current().querySelector(".reveal[open]")) step(current(), by);
  });
  addEventListener("hashchange", show);
  show();
})();
