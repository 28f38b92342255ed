package umpire.engine.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class RulesErrorRedactionTest {
  @Test
  void messagesOfCausesAndSuppressedExceptionsAreRemoved() {
    var cause = new ArithmeticException("swordfish");
    var error = new IllegalStateException("swordfish", cause);
    error.addSuppressed(new IllegalArgumentException("swordfish"));
    cause.initCause(error);

    assertThat(formatRedactedError(() -> RulesError.guard(createThrower(error))))
        .contains("IllegalStateException", "ArithmeticException", "messagesOfCauses")
        .doesNotContain("swordfish");
  }

  @Test
  void contractViolationsStayReadable() {
    assertThat(formatRedactedError(() -> null)).contains("the game returned null");
    assertThat(formatRedactedError(createThrower(new RulesError("there is no bot easy"))))
        .contains("there is no bot easy");
  }

  @Test
  void redactionLastsUntilEveryCallerHasDisabledIt() {
    var error = new IllegalStateException("swordfish");
    Runnable disableFirst = RulesError.enableRedaction();
    Runnable disableSecond = RulesError.enableRedaction();

    disableFirst.run();
    Throwable whileEnabled = catchThrowable(() -> RulesError.guard(createThrower(error)));
    disableSecond.run();
    Throwable afterwards = catchThrowable(() -> RulesError.guard(createThrower(error)));

    assertThat(whileEnabled).hasMessageNotContaining("swordfish");
    assertThat(afterwards).hasMessageContaining("swordfish").cause().isSameAs(error);
  }

  private static Supplier<Object> createThrower(RuntimeException error) {
    return () -> {
      throw error;
    };
  }

  private static String formatRedactedError(Supplier<Object> rules) {
    Runnable disableRedaction = RulesError.enableRedaction();
    try {
      var text = new StringWriter();
      catchThrowable(() -> RulesError.guard(rules)).printStackTrace(new PrintWriter(text));
      return text.toString();
    } finally {
      disableRedaction.run();
    }
  }
}
