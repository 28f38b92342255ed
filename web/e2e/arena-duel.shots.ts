import { DUEL, expectHealth, pick } from "./duel";
import { photograph, test } from "./harness";

/** Just after the blows land. */
const MOMENT_MS = 650;

test("Arena Duel, in mid-clash", async ({ player }) => {
  const ada = await player("Ada", { viewport: { width: 1200, height: 750 }, reducedMotion: "no-preference" });
  const bo = await player("Bo");
  await bo.join(await ada.host({ ...DUEL, options: { ...DUEL.options, roundMs: 20_000, pauseMs: 5_000 } }));
  await pick(ada, "Attack");
  await pick(bo, "Attack");
  await pick(ada, "Special");
  await pick(bo, "Attack");
  await expectHealth(ada.page, { Ada: 70, Bo: 58 });
  await ada.page.evaluate((moment) => {
    for (const animation of document.getAnimations()) {
      const counting = animation instanceof CSSTransition && animation.transitionProperty === "--count";
      const quaking = animation instanceof CSSAnimation && animation.animationName === "duel-quake";
      animation.pause();
      // A still would show a half-counted number, and the quake as a blur.
      if (counting || quaking) animation.finish();
      else animation.currentTime = moment;
    }
  }, MOMENT_MS);
  await photograph(ada.page, "arena-duel");
});
