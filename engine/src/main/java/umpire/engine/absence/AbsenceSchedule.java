package umpire.engine.absence;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import umpire.api.Absence;

/**
 * The deadlines that follow from one {@link AttendanceLog}.
 *
 * @param earliest the deadline that the room enforces next
 * @param visible the deadlines that clients are shown, by seat
 */
public record AbsenceSchedule(Optional<AbsenceDeadline> earliest, List<AbsenceDeadline> visible) {
  private static final AbsenceSchedule EMPTY = new AbsenceSchedule(Optional.empty(), List.of());

  /** Computes the schedule of {@code log}. Deadlines under {@code hiddenPolicy} are not visible. */
  public static AbsenceSchedule compute(AttendanceLog log, Optional<Absence> hiddenPolicy) {
    return log.usageBySeat().isEmpty()
        ? EMPTY
        : new AbsenceSchedule(
            log.listDeadlines(Optional.empty()).stream()
                .min(Comparator.comparingLong(AbsenceDeadline::matchTime)),
            log.listDeadlines(hiddenPolicy));
  }
}
