package umpire.engine.monitor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static umpire.engine.monitor.FakeWatchdog.GAME_FRAME;
import static umpire.engine.monitor.FakeWatchdog.SAMPLES_PER_BUDGET;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import umpire.api.Lists;

class CallBudgetTest {
  private final FakeWatchdog watchdog = new FakeWatchdog();

  private static boolean isAborted(Runnable rules) {
    try {
      return RulesMonitor.call(
          "game",
          () -> {
            rules.run();
            return false;
          });
    } catch (BudgetExceededError _) {
      return true;
    }
  }

  /** Asserts that a call is aborted after exactly {@code sampleCount} further samples. */
  private void assertAbortedAfter(int sampleCount, long cpuMsPerSample) {
    assertThat(isAborted(() -> watchdog.takeSamples(sampleCount, cpuMsPerSample))).isFalse();
    assertThat(isAborted(() -> watchdog.takeSamples(1 + sampleCount, cpuMsPerSample))).isTrue();
  }

  @Test
  void eachCallHasOneSecondOfCpuTime() {
    assertAbortedAfter(SAMPLES_PER_BUDGET, 50);
    assertAbortedAfter(1_000, 1);
  }

  @Test
  void timeWithoutTheCpuAndAPauseThatCountsAsCpuTimeAbortNoCall() {
    assertThat(isAborted(() -> watchdog.takeSamples(10_000, 0))).isFalse();
    assertThat(isAborted(() -> watchdog.takeSamples(2, 35_000))).isFalse();
  }

  @ParameterizedTest
  @CsvSource({"TIMED_WAITING,false", "WAITING,false", "RUNNABLE,true"})
  void sleepingWaitingAndBlockingIoCount(Thread.State state, boolean inNative) {
    watchdog.state = state;
    watchdog.inNative = inNative;
    assertAbortedAfter(SAMPLES_PER_BUDGET, 0);
  }

  @ParameterizedTest
  @CsvSource({
    "java.lang.ClassLoader,loadClass",
    "java.lang.invoke.MethodHandleNatives,linkCallSite",
    "Tables,<clinit>"
  })
  void firstUseOfCodeHasItsOwnLimit(String className, String methodName) {
    watchdog.stack = List.of(new StackTraceElement(className, methodName, null, 1), GAME_FRAME);
    assertAbortedAfter(5 * SAMPLES_PER_BUDGET, 50);
  }

  @Test
  void waitingForAnotherThreadsLockHasItsOwnLimit() {
    watchdog.state = Thread.State.WAITING;
    watchdog.waitsForLock = true;
    assertAbortedAfter(5 * SAMPLES_PER_BUDGET, 0);
  }

  @Test
  void nestedCallsShareOneBudget() {
    Runnable halfBudget = () -> watchdog.takeSamples(1 + SAMPLES_PER_BUDGET / 2, 50);
    assertThat(isAborted(() -> List.of(halfBudget, halfBudget).forEach(CallBudgetTest::isAborted)))
        .isTrue();
  }

  @Test
  void abortInterruptsTheCallAndLeavesNothingSetAfterIt() {
    var interrupted = new ArrayList<Boolean>();
    isAborted(() -> {
      watchdog.exceedBudget();
      interrupted.add(Thread.currentThread().isInterrupted());
    });
    interrupted.add(Thread.currentThread().isInterrupted());

    assertThat(interrupted).containsExactly(true, false);
    assertThat(isAborted(BudgetCheck::checkBudget)).isFalse();
  }

  @Test
  void errorReplacesTheCallsExceptionAndStartsNearTheGamesFrame() {
    var jdkFrame = new StackTraceElement("java.util.regex.Pattern", "match", null, 1);
    watchdog.stack = Lists.plus(Collections.nCopies(50, jdkFrame), GAME_FRAME);

    Throwable error =
        catchThrowable(() ->
            RulesMonitor.call(
                "game",
                () -> {
                  watchdog.exceedBudget();
                  throw new IllegalStateException();
                }));

    assertThat(error).isInstanceOf(BudgetExceededError.class);
    assertThat(error.getStackTrace()).containsExactly(jdkFrame, jdkFrame, jdkFrame, GAME_FRAME);
  }

  @Test
  void callThatIgnoresItsAbortIsReportedOnceAndAgainWhenItReturns() {
    var room = new RecordingScope();
    RulesMonitor.runInScope(room, () -> isAborted(watchdog::exceedBudget));
    assertThat(room.events).isEmpty();

    RulesMonitor.runInScope(
        room,
        () ->
            isAborted(() -> {
              watchdog.exceedBudget();
              watchdog.exceedAbortTimeout();
              watchdog.exceedAbortTimeout();
            }));
    assertThat(room.events).containsExactly("blocked");
    assertThat(watchdog.calls.hasBlockedCall()).isTrue();

    watchdog.takeSamples(1, 0);
    assertThat(room.events).containsExactly("blocked", "returned");
    assertThat(watchdog.calls.hasBlockedCall()).isFalse();
  }
}
