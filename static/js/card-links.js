// A [[Card]] in prose opens in a pop-up. A page may carry a card itself, in a <template>; others are fetched.
(() => {
  const same = (one, other) => one.localeCompare(other, "en", { sensitivity: "base" }) === 0;

  async function faces(link) {
    const carried = [...document.querySelectorAll("template[data-card]")].find((each) => same(each.dataset.card, link.dataset.card));
    if (carried) return { html: carried.innerHTML };
    const response = await fetch(`${link.href}?popup`);
    if (!response.ok) throw new Error(response.statusText);
    return { html: await response.text(), page: link.href };
  }

  function show(link, { html, page }) {
    const dialog = Object.assign(document.createElement("dialog"), { className: "card-popup", ariaLabel: link.dataset.card });
    dialog.innerHTML = `<div class="card-faces">${html}</div><div class="cluster spread"><button class="btn btn-small" type="button">Close</button></div>`;
    if (page) dialog.lastChild.prepend(Object.assign(document.createElement("a"), { href: page, textContent: "Layer by layer" }));
    dialog.addEventListener("click", (event) => event.target.closest("a") || dialog.close());
    dialog.addEventListener("close", () => dialog.remove());
    document.body.append(dialog);
    dialog.showModal();
  }

  document.addEventListener("click", (event) => {
    const link = event.target.closest(".card-link");
    if (!link || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const failed = () => document.dispatchEvent(new CustomEvent("toast", { detail: { value: "That card can’t be fetched just now." } }));
    faces(link).then((found) => show(link, found), failed);
  });
})();
