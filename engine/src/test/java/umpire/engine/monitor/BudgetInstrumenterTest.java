package umpire.engine.monitor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each fixture calls its argument to exceed the budget, and then tries to continue. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
public class BudgetInstrumenterTest {
  public static final class EmptyLoop implements Consumer<Runnable> {
    @Override
    public void accept(Runnable exceedBudget) {
      exceedBudget.run();
      while (true) {
        Thread.onSpinWait();
      }
    }
  }

  public static final class SwallowingLoop implements Consumer<Runnable> {
    @Override
    public void accept(Runnable exceedBudget) {
      exceedBudget.run();
      while (true) {
        try {
          synchronized (this) {
            do {
              Thread.onSpinWait();
            } while (Thread.currentThread().isAlive());
          }
        } catch (Throwable _) {
          Thread.interrupted();
        }
      }
    }
  }

  public static final class SwallowingRecursion implements Consumer<Runnable> {
    @Override
    public void accept(Runnable exceedBudget) {
      exceedBudget.run();
      countLeaves(100);
    }

    private static long countLeaves(int depth) {
      try {
        return depth == 0 ? 1 : countLeaves(depth - 1) + countLeaves(depth - 1);
      } catch (Throwable _) {
        return countLeaves(depth);
      }
    }
  }

  /** Has frames with an uninitialized object, and with the merge of two of its own classes. */
  public static final class Initializer implements IntFunction<String> {
    private static final List<Integer> SQUARES = computeSquares();

    private static List<Integer> computeSquares() {
      var squares = new ArrayList<Integer>();
      for (int number = 0; number < 100; number++) {
        squares.add(number * number);
      }
      return squares;
    }

    @Override
    public String apply(int index) {
      Consumer<Runnable> merged = index > 0 ? new EmptyLoop() : new SwallowingLoop();
      return new StringBuilder(merged instanceof EmptyLoop ? "+" : "")
          .append(SQUARES.get(index))
          .toString();
    }
  }

  private static final class InstrumentingLoader extends ClassLoader {
    InstrumentingLoader() {
      super(BudgetInstrumenterTest.class.getClassLoader());
    }

    Class<?> instrumentClass(Class<?> type) throws IOException {
      try (InputStream input = getResourceAsStream(type.getName().replace('.', '/') + ".class")) {
        byte[] bytes = BudgetInstrumenter.instrumentClass(input.readAllBytes());
        return defineClass(type.getName(), bytes, 0, bytes.length);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(classes = {EmptyLoop.class, SwallowingLoop.class, SwallowingRecursion.class})
  void abortedCallEnds(Class<?> fixture) throws IOException {
    Consumer<Runnable> rules = createInstance(new InstrumentingLoader().instrumentClass(fixture));

    assertThatThrownBy(() ->
            RulesMonitor.call(
                "game",
                () -> {
                  rules.accept(new FakeWatchdog()::exceedBudget);
                  return true;
                }))
        .isInstanceOf(BudgetExceededError.class);
  }

  @Test
  void abortLetsAStaticInitializerFinishSoItsClassRemainsUsable() throws IOException {
    Class<?> type = new InstrumentingLoader().instrumentClass(Initializer.class);

    assertThatThrownBy(() ->
            RulesMonitor.call(
                "game",
                () -> {
                  new FakeWatchdog().exceedBudget();
                  return createInstance(type);
                }))
        .isInstanceOf(BudgetExceededError.class);

    IntFunction<String> instance = createInstance(type);
    assertThat(instance.apply(9)).isEqualTo("+81");
  }

  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // Each caller knows its fixture.
  private static <T> T createInstance(Class<?> type) {
    try {
      return (T) type.getConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }
}
