// Runs before the first paint, so that a chosen theme never flashes.
(() => {
  const root = document.documentElement;
  root.classList.add("js");
  const withStorage = (use) => {
    try {
      return use(localStorage);
    } catch {
      return null; // Storage is blocked: the choice lasts for this page only.
    }
  };
  const chosen = withStorage((storage) => storage.getItem("theme"));
  if (chosen) root.dataset.theme = chosen;

  document.addEventListener("click", (event) => {
    if (!event.target.closest("[data-theme-toggle]")) return;
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    const theme = (root.dataset.theme || system) === "dark" ? "light" : "dark";
    root.dataset.theme = theme;
    withStorage((storage) => (theme === system ? storage.removeItem("theme") : storage.setItem("theme", theme)));
  });
})();
