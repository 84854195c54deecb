"""Notes what is on the screen only for a moment, which polling would miss on a busy machine."""

WATCH = """(selector) => {
    const texts = [];
    const known = new WeakMap();
    const look = () => {
        for (const element of document.querySelectorAll(selector)) {
            if (known.get(element) !== element.textContent) texts.push(element.textContent);
            known.set(element, element.textContent);
        }
    };
    const observer = new MutationObserver(look);
    const changes = { subtree: true, childList: true, attributes: true, characterData: true };
    observer.observe(document, changes);
    (window.watchers ??= []).push(observer);
    look();
    return texts;
}"""
FIND = """([texts, part]) => {
    const text = texts.find((each) => each.includes(part));
    return text !== undefined && [text];
}"""


class Watcher:
    """It lasts until the page is loaded again."""

    def __init__(self, page, selector):
        self._page = page
        self._texts = page.evaluate_handle(WATCH, selector)

    def saw(self, part=""):
        """Waits until a match whose text has that part has been in the page, and gives its text."""
        found = self._page.wait_for_function(FIND, arg=[self._texts, part], polling=20)
        return found.json_value()[0]

    def texts(self):
        return self._texts.json_value()
