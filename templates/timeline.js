// Narrows the timeline to a window. Without this script it shows the whole time.
"use strict";

for (const timeline of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".timeline"))) {
  /** @param {HTMLElement} place */
  const timesOf = (place) => [Number(place.dataset.from), Number(place.dataset.to)];
  const [start, end] = timesOf(timeline);
  const sliders = [...timeline.querySelectorAll("input")];
  const rows = /** @type {NodeListOf<HTMLElement>} */ (timeline.querySelectorAll(".row[data-from]"));

  /**
   * @param {number} from
   * @param {number} to
   */
  const zoom = (from, to) => {
    const length = Math.max(to - from, 10);
    /** @param {number} time */
    const percent = (time) => Math.min(100, Math.max(0, ((time - from) * 100) / length));
    for (const row of rows) {
      const [since, until] = timesOf(row);
      const left = Math.min(percent(since), 99.5);
      row.classList.toggle("outside", until < from || since > to);
      row.querySelector("i")?.setAttribute("style", `left:${left}%;width:${Math.max(percent(until) - left, 0.5)}%`);
    }
    const ticks = timeline.querySelectorAll(".axis span");
    ticks.forEach((tick, place) => {
      const time = new Date((from + (length * place) / (ticks.length - 1)) * 1000).toISOString();
      tick.textContent = length > 43200 ? time.slice(5, 16).replace("T", " ") : time.slice(11, length > 600 ? 16 : 19);
    });
    [from, to].forEach((time, place) => (sliders[place].valueAsNumber = ((time - start) * 1000) / (end - start)));
  };

  timeline.addEventListener("input", () => {
    const times = sliders.map((slider) => start + (slider.valueAsNumber * (end - start)) / 1000);
    zoom(Math.min(...times), Math.max(...times));
  });
  for (const row of rows) {
    const [since, until] = timesOf(row);
    const margin = Math.max((until - since) / 3, 30);
    row.querySelector(".track")?.addEventListener("click", () => zoom(since - margin, until + margin));
  }
  timeline.querySelector("button")?.addEventListener("click", () => zoom(start, end));
  timeline.querySelector(".zoom")?.removeAttribute("hidden");
}
