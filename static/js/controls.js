// Behaviour that markup asks for with data attributes: rule summaries, copying, keys, confirmation and printing.
(() => {
  const toast = (value) => document.dispatchEvent(new CustomEvent("toast", { detail: { value } }));
  const element = (tag, properties, ...children) => {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
  };

  function showRule(chip) {
    const close = element("button", { className: "btn btn-small", type: "button" }, "Close");
    const more = chip.href ? [element("a", { href: chip.href }, "More on this rule")] : [];
    const dialog = element(
      "dialog",
      { className: "rule-popover", ariaLabel: `Rule ${chip.textContent}` },
      element("p", { className: "eyebrow" }, `Rule ${chip.textContent}`),
      element("h2", {}, chip.title),
      element("p", {}, chip.dataset.summary),
      element("div", { className: "cluster spread" }, ...more, close),
    );
    dialog.addEventListener("click", (event) => [close, dialog].includes(event.target) && dialog.close());
    dialog.addEventListener("close", () => dialog.remove());
    document.body.append(dialog);
    dialog.showModal();
  }

  async function copy(button) {
    const source = button.dataset.copy && document.querySelector(button.dataset.copy);
    const text = source ? (source.value ?? source.textContent) : location.href;
    try {
      await navigator.clipboard.writeText(text);
      toast(source ? "Copied" : "Link copied");
    } catch {
      prompt("Copy this:", text); // There is no clipboard on a site served without HTTPS.
    }
  }

  document.addEventListener("click", (event) => {
    const chip = event.target.closest(".rule-chip[data-summary]");
    if (chip && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      showRule(chip);
    }
    const copier = event.target.closest("[data-copy]");
    if (copier) copy(copier);
    if (event.target.closest("[data-print]")) print();
    const keeper = event.target.closest("a[data-keeps-query]");
    if (keeper) keeper.search = location.search;
  });

  document.addEventListener("submit", (event) => {
    const question = event.submitter?.dataset.confirm ?? event.target.dataset.confirm;
    if (question && !confirm(question)) {
      event.preventDefault();
      event.stopPropagation();
    }
  }, true);

  document.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    const { enterSubmits, firstResult } = event.target.dataset;
    const results = firstResult && document.querySelector(`${firstResult} [data-for]`);
    const first = results?.dataset?.for === event.target.value?.trim() && results?.querySelector("button");
    if (enterSubmits === undefined && !first) return;
    event.preventDefault();
    if (first) first.click();
    else event.target.form.requestSubmit();
  });

  document.addEventListener("keydown", (event) => {
    const busy = event.target.closest("input, textarea, select, dialog, .table-wrap");
    if (busy || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const key = event.key === " " ? "Space" : event.key;
    const native = { Space: "button, summary", Enter: "a, button, summary" }[key];
    if (native && event.target.closest(native)) return;
    const control = [...document.querySelectorAll("[data-keys]")].find((each) => each.dataset.keys.split(" ").includes(key));
    if (!control) return;
    event.preventDefault();
    control.click();
  });
})();
