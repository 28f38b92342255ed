package umpire.solo.build;

import org.teavm.extension.spi.substitution.SimpleSubstitutionPolicy;
import org.teavm.extension.spi.substitution.SubstitutionSink;

/** Tells TeaVM of the one class of the engine that the browser has its own version of. */
public final class Substitutes extends SimpleSubstitutionPolicy {
  @Override
  public void contribute(SubstitutionSink sink) {
    sink.selectClasses(named("umpire.engine.match.Hmac"))
        .replacePackage("umpire.engine.match", "umpire.solo");
  }
}
