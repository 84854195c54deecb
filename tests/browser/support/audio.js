// Renders the client's sounds without a speaker. It is evaluated in a page of the server's.
// Samples leave as base64 of 32-bit floats, which is far quicker than a list.

(() => {
  const load = (path) => import(new URL(`/web/${path}`, location.href));
  // The limiter takes a moment to settle in a new context.
  const LEAD = 0.25;

  let seed = 1;
  Math.random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };

  const offline = (seconds, rate) => new OfflineAudioContext(1, (LEAD + seconds) * rate, rate);

  async function samplesOf(context) {
    const samples = (await context.startRendering()).getChannelData(0);
    const reader = new FileReader();
    reader.readAsDataURL(new Blob([samples.subarray(LEAD * context.sampleRate)]));
    await new Promise((resolve) => reader.addEventListener("load", resolve));
    return reader.result.split(",")[1];
  }

  /** Every table that a file exports, so that a new sound needs no new test. */
  async function soundsOf(games) {
    const files = games.map((game) => [game, `games/${game}/sounds.js`]);
    const sounds = {};
    for (const [owner, path] of [["common", "sound/sound.js"], ...files]) {
      const tables = Object.entries(await load(path)).filter(([, it]) => typeof it === "object");
      for (const [kind, table] of tables) {
        for (const [name, notes] of Object.entries(table)) {
          sounds[`${owner}/${kind.toLowerCase()}/${name}`] = notes;
        }
      }
    }
    return sounds;
  }

  /** Each sound as it is heard, or dry: without the room and the limiter. */
  async function sounds({ games, rate, dry }) {
    const { createOutput, playNotes } = await load("sound/synth.js");
    const rendered = {};
    for (const [name, notes] of Object.entries(await soundsOf(games))) {
      seed = 1;
      const context = offline(
        Math.max(...notes.map(({ at = 0, length }) => at + length)) + 0.3,
        rate,
      );
      playNotes(dry ? context.destination : createOutput(context), notes, LEAD);
      rendered[name] = await samplesOf(context);
    }
    return rendered;
  }

  async function tune({ game, rate }) {
    const { createOutput, playNotes } = await load("sound/synth.js");
    const { bars, barSeconds } = (await load(`games/${game}/music.js`)).default;
    seed = 1;
    const context = offline(bars.length * barSeconds + 1, rate);
    const output = createOutput(context);
    // A bar at a time, as it is played: notes that wait their turn cost time too.
    bars.forEach(async (notes, bar) => {
      await context.suspend(bar * barSeconds);
      playNotes(output, notes, LEAD + bar * barSeconds);
      context.resume();
    });
    return samplesOf(context);
  }

  async function bars({ game }) {
    return (await load(`games/${game}/music.js`)).default.bars.map((bar) => JSON.stringify(bar));
  }

  /** Named sounds, asked for all at once of a fresh sound.js whose clock stands still. */
  async function burst({ games, rate, names, interrupted }) {
    const all = await soundsOf(games);
    const { play, keepQuiet, unlockOnFirstTap } = await load(
      `sound/sound.js?${crypto.randomUUID()}`,
    );
    seed = 1;
    const context = offline(2.5, rate);
    Object.defineProperties(context, { state: { value: "running" }, currentTime: { value: LEAD } });
    window.AudioContext = new Proxy(AudioContext, { construct: () => context });
    unlockOnFirstTap();
    dispatchEvent(new Event("click"));
    for (const name of names) play(all[name]);
    if (interrupted) keepQuiet(true);
    // Timers fire in order, so the one that ends the burst comes first.
    await new Promise((resolve) => setTimeout(resolve, 300));
    return samplesOf(context);
  }

  window.render = { sounds, tune, bars, burst };

  // The synthesizer keeps the noise that its first note makes, which must not depend on the test.
  return load("sound/synth.js").then(({ createOutput, playNotes }) => {
    playNotes(createOutput(offline(0, 48000)), [{ length: 0.1, level: 1 }], 0);
  });
})();
