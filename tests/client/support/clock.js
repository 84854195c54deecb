import FakeTimers from "@sinonjs/fake-timers";

/** Time stands still for the rest of a test, until it calls `tick` or `tickAsync`. */
export function stoppedClock(test) {
  const toFake = ["setTimeout", "clearTimeout", "setInterval", "clearInterval", "performance"];
  const clock = FakeTimers.install({ toFake });
  test.after(() => clock.uninstall());
  return clock;
}
