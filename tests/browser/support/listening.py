"""Notes what a page says, sounds, announces and animates. It needs a fresh visitor."""

# A test machine has no voices, and a real utterance takes no voice but a real one.
VOICES = """
    window.voices = ["en-GB", "nl-NL", "de-DE", "fr-FR", "es-ES"].map(
        (lang) => ({ lang, voiceURI: lang, localService: true, default: false }));
    speechSynthesis.getVoices = () => voices;
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.speak = () => {};
"""
EAVESDROP = """
    window.heard = { speech: [], tones: 0, animations: 0, announced: [] };
    speechSynthesis.speak = ({ text }) => text && heard.speech.push(text);
    for (const [owner, method, count] of [
        [OscillatorNode, "start", "tones"], [AudioBufferSourceNode, "start", "tones"],
        [Element, "animate", "animations"],
    ]) {
        const original = owner.prototype[method];
        owner.prototype[method] = function (...args) {
            heard[count] += 1;
            return original.apply(this, args);
        };
    }
    new MutationObserver((changes) => {
        for (const { target, addedNodes: [line] } of changes) {
            if (line && target.id === "announcer") heard.announced.push(line.textContent);
        }
    }).observe(document, { childList: true, subtree: true });
"""


def listening(visitor):
    visitor.context.add_init_script(VOICES + EAVESDROP)
    return visitor


def heard(visitor):
    return visitor.page.evaluate("heard")
