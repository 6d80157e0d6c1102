import { eventually } from "./net.ts";

const DOWN = { type: "pointerDown", button: 0 };
const UP = { type: "pointerUp", button: 0 };

/** A mouse over the options page. Its events enter at Thunderbird's window, and hit whatever is at that point by then. */
export class Mouse {
  constructor(scene) {
    this.scene = scene;
  }

  /** The middle of an element, or a point that share of the way along it, in the window. */
  async pointOf(selector, share = 0.5) {
    const { thunderbird } = this.scene;
    const measure = async (query, along) => {
      const element = document.querySelector(query);
      element.scrollIntoView({ block: "nearest" });
      // The window learns what is where from a paint.
      await new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted)));
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: x + along * width, y: y + height / 2 };
    };
    await thunderbird.do.openOptions();
    const inPage = await eventually(() => thunderbird.inPage("options.html", measure, selector, share));
    const origin = await thunderbird.do.originOfPage();
    return { x: Math.round(origin.x + inPage.x), y: Math.round(origin.y + inPage.y) };
  }

  async click(selector) {
    await this.scene.untilUsable(selector);
    await this.clickAt(await this.pointOf(selector));
  }

  clickAt(point, times = 1) {
    return this.#perform([moveTo(point), ...Array(times).fill([DOWN, UP]).flat()]);
  }

  drag(from, to) {
    return this.#perform([moveTo(from), DOWN, moveTo(to), UP]);
  }

  async #perform(actions) {
    const { marionette } = this.scene.thunderbird;
    await marionette.send("WebDriver:PerformActions", {
      actions: [{ type: "pointer", id: "mouse", actions }],
    });
    // Or the next click could count as the second half of a double click.
    await marionette.send("WebDriver:ReleaseActions", {});
  }
}

function moveTo(point) {
  return { type: "pointerMove", ...point, duration: 0 };
}
