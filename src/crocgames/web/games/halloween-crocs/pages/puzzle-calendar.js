// The streak, and a month of puzzles in which any day up to today can be played.

import { icon } from "../../../dom/art.js";
import { fill, find, h, range } from "../../../dom/dom.js";
import { dateAndTime, locale, t, today } from "../../../text/text.js";
import { bareButton, iconButton } from "../../../widgets/controls.js";
import { dialog } from "../../../widgets/notices.js";
import { addDays, streaks } from "../streak.js";

/** Where a calendar's week does not begin on Monday. The oldest supported browsers cannot be asked. */
const SUNDAY_FIRST = /-(US|CA|MX|BR|PT|JP|IL|IN|SA|YE)\b|^ja$/;
const SATURDAY_FIRST = /-(BH|DZ|EG|IQ|JO|KW|LY|OM|QA|SD|SY)\b|^ar$/;

/**
 * @param {string} day
 * @param {Intl.DateTimeFormatOptions} how
 */
export function dayInWords(day, how) {
  return dateAndTime(day, { timeZone: "UTC", ...how });
}

/**
 * @param {Game} game
 * @param {import("../streak.js").Days} days
 * @param {string} shown the day whose month comes first
 * @param {Child} owner
 * @returns {Promise<string>} the day that was chosen, if any
 */
export function showCalendar(game, days, shown, owner) {
  const now = today();
  const { current, longest } = streaks(days, now);
  const solved = [...days.values()].filter((state) => state === "solved").length;
  const figures = Object.entries({ current, longest, solved }).map(([name, count]) =>
    h(
      "li",
      { "data-figure": name },
      h("b", {}, name === "current" && icon("flame"), count),
      game.t(`calendar.${name}`),
    ),
  );
  // A month more than she has played, so that there is always something to catch up on.
  const earliest = monthOf(addDays(monthOf([now, shown, ...days.keys()].sort()[0]), -1));
  const sheet = h("div", { class: "month" });

  /** @type {(first: string, choose: (day: string) => void) => HTMLElement} */
  function draw(first, choose) {
    const [previous, next] = [-1, 31].map((step) => monthOf(addDays(first, step)));
    /** @type {(picture: string, month: string, disabled: boolean) => HTMLElement} */
    const turn = (picture, month, disabled) => {
      const onclick = () => {
        draw(month, choose);
        const same = find(sheet, `[data-key=month-${picture}]:enabled`);
        (same ?? find(sheet, ".round:enabled"))?.focus();
      };
      const attributes = { disabled, "data-key": `month-${picture}` };
      return iconButton(picture, game.t(`calendar.${picture}`), onclick, attributes);
    };
    const untilSunday = SUNDAY_FIRST.test(locale()) ? 0 : SATURDAY_FIRST.test(locale()) ? 1 : 6;
    const blanks = (new Date(first).getUTCDay() + untilSunday) % 7;
    const weekdays = range(7).map((index) =>
      h(
        "small",
        { "aria-hidden": true },
        dayInWords(addDays(first, index - blanks), { weekday: "narrow" }),
      ),
    );
    const dates = range(31).map((index) => addDays(first, index));
    return fill(
      sheet,
      h(
        "div",
        { class: "line" },
        turn("previous", previous, first <= earliest),
        h("h3", { "aria-live": "polite" }, dayInWords(first, { month: "long", year: "numeric" })),
        turn("next", next, next > now),
      ),
      h(
        "div",
        { class: "days" },
        weekdays,
        range(blanks).map(() => h("small")),
        dates.filter((day) => day < next).map((day) => dayButton(day, choose)),
      ),
    );
  }

  /** @type {(day: string, choose: (day: string) => void) => HTMLElement} */
  function dayButton(day, choose) {
    const [state, date] = [days.get(day), dayInWords(day, { dateStyle: "long" })];
    const value = state && game.t(`calendar.day_${state}`);
    return bareButton(
      {
        "data-key": day,
        "data-state": state,
        "aria-current": day === now && "date",
        "aria-label": value ? t("labelled", { label: date, value }) : date,
        disabled: day > now,
        onclick: () => choose(day),
      },
      Number(day.slice(8)),
      state && icon(state === "solved" ? "check" : "close"),
    );
  }

  const content = (/** @type {(day: string) => void} */ choose) => [
    owner,
    h("ol", { class: "streaks" }, figures),
    draw(monthOf(shown), choose),
    h("p", { class: "aside" }, game.t("calendar.explained")),
  ];
  return dialog(game.t("calendar.title"), content, "calendar");
}

/** Its first day. @param {string} day */
function monthOf(day) {
  return `${day.slice(0, 8)}01`;
}
