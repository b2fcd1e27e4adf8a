// Slides are swapped in place, so full screen lasts from one to the next.
document.addEventListener("click", (event) => {
  if (!event.target.closest("[data-fullscreen]")) return;
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen?.();
  event.target.closest("button").blur(); // Or the space bar would press it again.
});
