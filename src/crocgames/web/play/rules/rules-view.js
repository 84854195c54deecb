// A game's rules, as the page and the dialog both show them: how to play, an index, and questions.

import { addressOf } from "../../base/site.js";
import { icon } from "../../dom/art.js";
import { find, h } from "../../dom/dom.js";
import { sentences, spaced, t } from "../../text/text.js";
import { button } from "../../widgets/controls.js";
import { attempt } from "../../widgets/notices.js";
import { link } from "../../widgets/router.js";
import { preparePage } from "../game-loader.js";
import { hasSameRules } from "../rule-sets.js";
import { openTutorial } from "../tutorial/start.js";
import { pathOf, printLink } from "./edition-links.js";

/** @param {Game} game */
export async function loadRulebook(game) {
  const styles = "web/play/rules/rules.css";
  const [{ rulebook }] = await Promise.all([game.rulebook(), preparePage([game], styles)]);
  return rulebook;
}

/**
 * @param {Game} game
 * @param {Awaited<ReturnType<typeof loadRulebook>>} rulebook
 * @param {Options} options
 * @param {{code: string, picker: Element}} [page] its edition's. A dialog has none, and nothing in it
 *   leads away from the table.
 */
export function rulesView(game, rulebook, options, page) {
  const isPage = Boolean(page);
  // Some rulings matter only where a program runs the game.
  const { steps, index, indexRuling, questions, tools } = rulebook(game, options, !isPage);
  /** @type {(screen: "rules" | "print") => string} */
  const path = (screen) => pathOf(screen, game, page?.code);
  const [part, item] = /** @type {("h2" | "h3" | "h4")[]} */ (isPage ? ["h2", "h3"] : ["h3", "h4"]);
  /** @type {(name: string, title: string, ...content: Child[]) => HTMLElement} */
  const section = (name, title, ...content) =>
    h("section", { class: isPage ? `panel ${name}` : name }, title && h(part, {}, title), content);

  /** @param {Rulebook["index"][number]} entry */
  const indexLink = ({ id, name, picture }) => {
    const onclick = () => showRule(view, id);
    const href = addressOf(`${path("rules")}#${id}`);
    const named = { class: "index-link", "data-key": `rule-${id}`, onclick };
    const content = [picture(), h("span", {}, name)];
    return isPage
      ? h("a", { href, ...named }, content)
      : h("button", { type: "button", ...named }, content);
  };

  /** @param {Rulebook["index"][number]} entry */
  const indexEntry = (entry) => {
    const label = t("print.this", { name: entry.name });
    const named = { class: "button round", "aria-label": label, title: label };
    const print =
      isPage && entry.print && link(`${path("print")}#${entry.print}`, named, icon("print"));
    return h(
      "div",
      { class: "rule", id: entry.id, tabindex: -1, "data-focus-fallback": true },
      entry.picture(),
      h("div", {}, print, h(item, {}, entry.heading), answer(entry)),
    );
  };

  const learn = attempt(() => openTutorial(game));
  const pageLinks = () => [
    game.has_tutorial && button("play", t("home.tutorial"), learn, { "data-key": "tutorial" }),
    tools.map((tool) =>
      link(`${tool.page}/${game.name}`, {}, icon(tool.icon), game.t(`page.${tool.page}`)),
    ),
    link(path("print"), {}, icon("print"), t("print.cards")),
  ];

  const view = h(
    "div",
    { class: "rules" },
    section(
      "how-to-play",
      isPage ? t("rules.how") : "",
      h(
        "ol",
        {},
        steps.map(({ picture, text }) =>
          h("li", {}, h("span", { class: "rule-picture" }, picture), h("p", {}, text)),
        ),
      ),
    ),
    page && section("edition-panel", "", page.picker),
    h("div", { class: "actions" }, page ? pageLinks() : printLink(game, options)),
    section(
      "rules-index",
      game.t("rules.index"),
      h("nav", { "aria-label": game.t("rules.index") }, index.map(indexLink)),
      h(
        "p",
        { class: "aside" },
        t(hasSameRules(game, options, {}) ? "rules.key" : "rules.key.house"),
      ),
      answer({ ruling: indexRuling }),
      h("div", { class: "entries" }, index.map(indexEntry)),
    ),
    section(
      "questions",
      t("rules.questions"),
      questions.map((question) =>
        h(
          "details",
          { id: question.id, tabindex: -1, "data-focus-fallback": true },
          h("summary", {}, icon("next"), question.heading),
          answer(question),
        ),
      ),
    ),
    h("p", { class: "credit" }, sentences(game.t("credit"), t("unofficial"))),
  );
  return view;
}

/** @param {Omit<Rule, "id" | "heading">} rule */
function answer({ printed, ruling, isYes }) {
  const verdict = isYes !== undefined && t(isYes ? "rules.yes" : "rules.no");
  return [
    printed && h("p", {}, sentences(!ruling && verdict, printed)),
    ruling &&
      h(
        "p",
        { class: "ruling" },
        h("b", {}, spaced(t("rules.ruling"))),
        sentences(verdict, ruling),
      ),
  ];
}

/**
 * @param {HTMLElement} view
 * @param {string} id
 */
export function showRule(view, id) {
  find(view, ".sought")?.classList.remove("sought");
  const rule = find(view, `[id="${CSS.escape(id.toLowerCase())}"]`);
  if (rule instanceof HTMLDetailsElement) rule.open = true;
  rule?.classList.add("sought");
  rule?.focus({ preventScroll: true });
  rule?.scrollIntoView({ block: "center" });
}
