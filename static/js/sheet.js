// On a narrow screen the builder's sheet covers the page, so it behaves as a modal dialog: all else is out of reach.
(() => {
  function enclose() {
    document.querySelectorAll("[data-behind-sheet]").forEach((each) => {
      each.inert = false;
      delete each.dataset.behindSheet;
    });
    const sheet = document.querySelector(".sheet");
    if (!sheet) return;
    const covers = getComputedStyle(sheet).position === "fixed";
    sheet.role = covers ? "dialog" : null;
    sheet.ariaModal = covers ? "true" : null;
    for (let inside = sheet; covers && inside !== document.body; inside = inside.parentElement) {
      for (const other of inside.parentElement.children) {
        if (other === inside || other.matches(".sheet-backdrop, #toast, #live, dialog")) continue;
        other.inert = true;
        other.dataset.behindSheet = "";
      }
    }
  }

  // Past either end, the browser would take the focus to its own toolbar.
  document.addEventListener("keydown", (event) => {
    const sheet = document.querySelector(".sheet[aria-modal]");
    if (event.key !== "Tab" || !sheet || event.target.closest("dialog")) return;
    const stops = [...sheet.querySelectorAll("a[href], button:enabled")].filter((each) => each.checkVisibility());
    const [first, last] = event.shiftKey ? [stops.at(-1), stops[0]] : [stops[0], stops.at(-1)];
    if (event.target !== last) return;
    event.preventDefault();
    first.focus();
  });

  document.addEventListener("htmx:afterSwap", enclose);
  addEventListener("resize", enclose);
  enclose();
})();
