// Putting effects in order by taps. Each row's select holds its place, and is what shows without JavaScript.
document.addEventListener("click", ({ target }) => {
  const tapped = target.closest(".order-pick")?.closest(".order-row");
  if (!tapped) return;
  const placeOf = (row) => row.querySelector("select").selectedIndex;
  const rows = [...tapped.closest("[data-order]").querySelectorAll(".order-row")];
  const placed = rows.filter(placeOf).sort((one, other) => placeOf(one) - placeOf(other));
  const order = placed.includes(tapped) ? placed.filter((row) => row !== tapped) : [...placed, tapped];
  for (const row of rows) {
    const place = order.indexOf(row) + 1;
    row.querySelector("select").selectedIndex = place;
    row.querySelector(".order-pick").setAttribute("aria-pressed", place > 0);
    row.querySelector(".order-pick b").textContent = place || "";
  }
});
