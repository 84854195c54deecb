// Evaluated in a page, this lists what is too small, cut off, on top of something else or too wide.
(async () => {
  // The sizes that the client measures for its style sheets follow a change with the next frame.
  // One size can change another, and what slides to its new place is measured once it is there.
  // So the last frame must be one in which the page drew nothing new, unless it never rests.
  let hasChanged = false;
  const observer = new MutationObserver((changes) => {
    hasChanged ||= changes.some(({ target }) => !target.closest("turn-clock, svg"));
  });
  observer.observe(document.body, { subtree: true, childList: true, attributes: true });
  for (let frame = 0; frame < 2 || (hasChanged && frame < 20); frame++) {
    hasChanged = false;
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    for (const each of document.getAnimations()) if (each instanceof CSSTransition) each.finish();
  }
  observer.disconnect();
  const SLACK = 1.5;
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const faults = new Set();
  /** Nothing moves from here on, and every line of text asks about the same few holders. */
  function once(read) {
    const known = new Map();
    return (element) => known.get(element) ?? known.set(element, read(element)).get(element);
  }
  const style = once((element) => {
    const { overflowX, overflowY, textOverflow, backgroundColor, position, fontSize } =
      getComputedStyle(element);
    return { overflowX, overflowY, textOverflow, backgroundColor, position, fontSize };
  });
  const box = once((element) => element.getBoundingClientRect().toJSON());
  const shown = once(
    (element) =>
      !element.closest(".visually-hidden, #sprites, .flyer, .confetti, option, halloween-stage") &&
      element.checkVisibility({ visibilityProperty: true }),
  );
  const name = (element) =>
    `${element.localName}.${element.className} "${(element.ariaLabel ?? element.textContent).slice(0, 40)}"`;
  const common = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const solid = ({ left, right, top, bottom }) => right - left > SLACK && bottom - top > SLACK;
  const sticksOutSideways = (a, b) => a.left < b.left - SLACK || a.right > b.right + SLACK;
  const sticksOutUpright = (a, b) => a.top < b.top - SLACK || a.bottom > b.bottom + SLACK;

  /** The part of a rectangle that is in sight. What scrolling can bring into sight is not cut. */
  function follow(element, rectangle, isText) {
    let scrolls = false;
    let seen = rectangle;
    for (let holder = element; holder !== document.body; holder = holder.parentElement) {
      const { overflowX, overflowY, textOverflow, backgroundColor } = style(holder);
      const edge = box(holder);
      scrolls ||= overflowY === "auto";
      const out = sticksOutSideways(seen, edge) || (!scrolls && sticksOutUpright(seen, edge));
      const excused = textOverflow === "ellipsis" && holder.textContent.length > 8;
      if (overflowX !== "visible") {
        if (out && !excused) faults.add(`${name(element)} is cut off by ${holder.localName}`);
        seen = common(seen, edge);
        if (!solid(seen)) return seen;
      } else if (isText && out && backgroundColor !== "rgba(0, 0, 0, 0)") {
        faults.add(`${name(element)} spills out of ${holder.localName}.${holder.className}`);
      }
      // A badge may stand over the edge of what it belongs to.
      if (style(holder).position === "absolute") isText = false;
    }
    return seen;
  }

  function overlaps(things) {
    for (const [index, a] of things.entries()) {
      for (const b of things.slice(0, index)) {
        if (!solid(common(a.seen, b.seen))) continue;
        const nested = a.element.contains(b.element) || b.element.contains(a.element);
        if (!nested) faults.add(`${name(a.element)} overlaps ${name(b.element)}`);
      }
    }
  }

  const all = (selector) => [...root.querySelectorAll(selector)].filter(shown);
  const placed = (element) => ({ element, seen: follow(element, box(element), false) });

  if (document.documentElement.scrollWidth > innerWidth) faults.add("the page scrolls sideways");
  for (const element of all(":not(svg, svg *)")) {
    const { overflowX, overflowY } = style(element);
    if (overflowX === "auto" && element.scrollWidth > element.clientWidth + 1) {
      faults.add(`${name(element)} scrolls sideways`);
    }
    // Large text can swell a heading and a row of buttons until little is left between them.
    const scrolls = overflowY === "auto" && element.scrollHeight > element.clientHeight + 1;
    if (scrolls && element.clientHeight < innerHeight / 4) {
      faults.add(`${name(element)} scrolls in only ${element.clientHeight} pixels`);
    }
  }

  const controls = all("button, input, select, summary, a[href]");
  // No phone is less than 320 across, so a smaller page is zoomed, and its pixels are larger.
  const least = 44 * Math.min(1, innerWidth / 320, innerHeight / 320);
  for (const control of controls) {
    const { offsetWidth: width, offsetHeight: height } = control;
    if (Math.min(width, height) < least) faults.add(`${name(control)} is ${width} by ${height}`);
  }
  // A fan's cards lean over each other, and a turned card swells over its neighbours.
  // The pile does what its target says for as long as that lies over it.
  const covered = ".fan *, .turned, .targetable > .pile";
  overlaps(controls.filter((control) => !control.matches(covered)).map(placed));
  const parts = ".seat, .prompt, .note, .stack, .player-row, kroko-turn-panel, .grid, .toolbar";
  overlaps(all(`${parts}, .panel`).map(placed));
  for (const card of all("halloween-hand .playing-card")) placed(card);

  /** A card's words lie on that card, and under no other. */
  function checkOnCard(element, letters) {
    const card = element.closest(".playing-card");
    if (!card) return;
    const edge = box(card);
    const isCovered = [letters.left + 1, letters.right - 1].some((x) => {
      const stack = document.elementsFromPoint(x, (letters.top + letters.bottom) / 2);
      return stack.includes(card) && stack.find((e) => e.matches(".playing-card")) !== card;
    });
    if (isCovered || sticksOutSideways(letters, edge) || sticksOutUpright(letters, edge)) {
      faults.add(`${name(element)} is clipped on its card`);
    }
  }

  // Chinese and Japanese may break between any two characters, but not before a stop or small kana.
  const LETTER = "[\\p{L}--[\\p{scx=Han}\\p{scx=Hiragana}\\p{scx=Katakana}]]";
  const UNBROKEN = new RegExp(
    `(?<!${LETTER})${LETTER}{2,16}(?!${LETTER})|\\S[、。，！？：」）ーっゃゅょッャュョァィゥェォ]`,
    "gv",
  );
  const lines = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const range = new Range();
  while (walker.nextNode()) {
    const text = walker.currentNode;
    const element = text.parentElement;
    if (!text.data.trim() || !shown(element) || style(element).fontSize === "0px") continue;
    range.selectNodeContents(text);
    const pieces = range.getClientRects();
    for (const { left, right, top, bottom, height } of pieces) {
      // A line's box is taller than its letters.
      const letters = { left, right, top: top + height / 5, bottom: bottom - height / 5 };
      checkOnCard(element, letters);
      lines.push({ element, seen: follow(element, letters, true) });
    }
    if (pieces.length < 2) continue;
    for (const word of text.data.matchAll(UNBROKEN)) {
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      const broken = new Set([...range.getClientRects()].map(({ top }) => top)).size > 1;
      if (broken && !element.closest(".name, th")) faults.add(`"${word[0]}" is broken in two`);
    }
  }
  overlaps(lines);
  return [...faults];
})();
