import { kindsOf } from '#rules/common/campaign/record-queries';
import { stage } from '#rules/common/forecast/stage';
import { summarise } from '#rules/common/forecast/summary';
import { playTrial } from '#rules/common/forecast/trial';
import { seededDie } from '#rules/core/rehearsal';
import { snapshotOf, sourceOf } from '#rules/core/snapshot';
import { translator } from '#words/translator';
import { plain } from './session';

/** A session's encounter, set up as a forecast does it, and played in this thread. */
export function staging(session, encounterId) {
  const ctx = session.context();
  const staged = stage(ctx, encounterId);
  const source = sourceOf(structuredClone(snapshotOf(ctx.store, kindsOf(ctx))));
  return {
    staged,
    source,
    said: staged.statement.map((sentence) => plain(translator('en').say(sentence))),

    /** One trial with these faces, which must be used up exactly. */
    withFaces(faces) {
      const left = [...faces];
      const trial = playTrial(session.game, source, (sides) => {
        if (!(left[0] <= sides)) throw new Error(`a d${sides} is rolled, and the test offers ${left[0]}`);
        return left.shift();
      });
      if (left.length > 0) throw new Error(`faces unused: ${left.join()}`);
      return trial;
    },

    summary(count) {
      const trials = Array.from({ length: count }, (_, number) =>
        playTrial(session.game, source, seededDie(1, number)),
      );
      return summarise(staged, trials);
    },
  };
}

export function shareOf({ endings, trials }, ending) {
  return endings.find((each) => each.ending === ending).count / trials;
}
