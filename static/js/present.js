// Slides are swapped in place, so full screen lasts from one to the next.
document.addEventListener("click", (event) => {
  if (!event.target.closest("[data-fullscreen]")) return;
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen?.();
  event.target.closest("button").blur(); // Or the space bar would press it again.
});

// A press made while the next slide is on its way waits its turn, so that three clicks always move three steps.
(() => {
  const waiting = [];
  let loading = false;

  addEventListener("keydown", (event) => {
    if (!loading || !/^(Arrow(Left|Right)|Page(Up|Down)| )$/.test(event.key) || event.altKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) waiting.push(event.key); // A key held down would run on after it is let go.
  }, true);

  document.addEventListener("htmx:beforeSend", () => { loading = true; });
  document.addEventListener("htmx:afterRequest", (event) => {
    if (event.detail.successful) return;
    loading = false;
    waiting.length = 0;
  });
  document.addEventListener("htmx:afterSettle", () => setTimeout(() => {
    if (document.querySelector(".htmx-request")) return;
    loading = false;
    while (waiting.length && !loading) {
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: waiting.shift(), bubbles: true }));
    }
  }));
})();
