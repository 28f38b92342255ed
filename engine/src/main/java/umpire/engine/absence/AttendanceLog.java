package umpire.engine.absence;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import umpire.api.Absence;
import umpire.api.Attendance;
import umpire.api.Event;
import umpire.api.Lists;

/**
 * What the events of one match say about its players' presence, as an immutable value. The
 * component names are part of the stored format.
 *
 * @param usageBySeat has each seat that is offline, or has been under its current policy
 * @param unmovedSeats the seats of the match's start that have made no move yet
 */
public record AttendanceLog(
    Attendance attendance, SortedMap<Integer, GraceUsage> usageBySeat, List<Integer> unmovedSeats) {
  /** The least grace of a player whom the server disconnected. */
  private static final long MIN_STRANDED_GRACE_MS = 30_000;

  /**
   * The least grace that is left after {@link #chargeSilence}. It exceeds the time between the
   * timeouts of two sockets that lose their network together, so that neither player gains.
   */
  private static final long MIN_GRACE_AFTER_SILENCE_MS = 10_000;

  /** Returns the log of a match that starts with {@code seatCount} people, all online. */
  public static AttendanceLog start(int seatCount) {
    var seats = new ArrayList<Integer>(seatCount);
    for (int seat = 0; seat < seatCount; seat++) {
      seats.add(seat);
    }
    List<Integer> people = List.copyOf(seats);
    return new AttendanceLog(new Attendance(people, new TreeMap<>()), new TreeMap<>(), people);
  }

  /** Returns the log after {@code event}. {@code policyOf} gives a seat's policy before it. */
  public AttendanceLog applyEvent(Event<?> event, long now, IntFunction<Absence> policyOf) {
    return switch (event) {
      case Event.Moved<?> move ->
          unmovedSeats.isEmpty() || !unmovedSeats.contains(move.seat())
              ? this
              : new AttendanceLog(attendance, usageBySeat, removeSeat(unmovedSeats, move.seat()));
      case Event.TimeUp<?> _ -> this;
      case Event.Presence<?> presence ->
          presence.online() == attendance.isOnline(presence.seat())
              ? this
              : togglePresence(presence.seat(), getUsage(presence.seat(), now, policyOf), now);
      case Event.Stranded<?> stranded -> {
        GraceUsage usage = getUsage(stranded.seat(), now, policyOf);
        long usedMs = Math.min(usage.usedMs(), usage.graceMs() - MIN_STRANDED_GRACE_MS);
        yield withUsage(stranded.seat(), usage.withUsed(usedMs, now));
      }
      case Event.Joined<?> joined ->
          new AttendanceLog(
              new Attendance(
                  Lists.plus(attendance.people(), joined.seat()), attendance.offlineSince()),
              usageBySeat,
              unmovedSeats);
      case Event.BotSeated<?> bot -> removePerson(bot.seat());
      case Event.Left<?> left -> removePerson(left.seat());
    };
  }

  /**
   * Restarts the grace period of each seat whose policy is no longer that of its usage.
   *
   * @param perAbsencePolicy a policy under which a seat's usage is forgotten when it comes online
   */
  public AttendanceLog updatePolicies(
      IntFunction<Absence> policyOf, Optional<Absence> perAbsencePolicy, long now) {
    AttendanceLog log = this;
    for (int seat : attendance.offlineSince().keySet()) {
      Absence policy = policyOf.apply(seat);
      GraceUsage usage = usageBySeat.get(seat);
      if (usage == null || !usage.hasPolicy(policy)) {
        log = log.withUsage(seat, GraceUsage.start(policy, now));
      }
    }
    for (Map.Entry<Integer, GraceUsage> entry : usageBySeat.entrySet()) {
      GraceUsage usage = entry.getValue();
      if (attendance.isOnline(entry.getKey())
          && (!usage.hasPolicy(policyOf.apply(entry.getKey()))
              || perAbsencePolicy.filter(usage::hasPolicy).isPresent())) {
        log = log.withUsage(entry.getKey(), null);
      }
    }
    return log;
  }

  /** Counts up to {@code silentMs}, for which the offline {@code seat} was unreachable, as used. */
  public AttendanceLog chargeSilence(int seat, long silentMs) {
    GraceUsage usage = usageBySeat.get(seat);
    if (usage == null || !usage.isLimited() || attendance.isOnline(seat)) {
      return this;
    }
    long chargeableMs = usage.graceMs() - usage.usedMs() - MIN_GRACE_AFTER_SILENCE_MS;
    long chargedMs = Math.min(silentMs, chargeableMs);
    return withUsage(seat, usage.withUsed(usage.usedMs() + chargedMs, usage.since()));
  }

  /**
   * Lists the deadlines of the offline seats that have one, by seat.
   *
   * @param omittedPolicy a policy whose seats are left out
   */
  List<AbsenceDeadline> listDeadlines(Optional<Absence> omittedPolicy) {
    var deadlines = new ArrayList<AbsenceDeadline>();
    usageBySeat.forEach((seat, usage) -> {
      if (usage.isLimited()
          && !attendance.isOnline(seat)
          && omittedPolicy.filter(usage::hasPolicy).isEmpty()) {
        deadlines.add(new AbsenceDeadline(seat, usage.getEndTime(), usage.replaced()));
      }
    });
    return List.copyOf(deadlines);
  }

  private GraceUsage getUsage(int seat, long now, IntFunction<Absence> policyOf) {
    GraceUsage usage = usageBySeat.get(seat);
    return usage != null ? usage : GraceUsage.start(policyOf.apply(seat), now);
  }

  private AttendanceLog togglePresence(int seat, GraceUsage usage, long now) {
    boolean wasOnline = attendance.isOnline(seat);
    long usedMs = usage.usedMs() + (wasOnline ? 0 : now - usage.since());
    return new AttendanceLog(
        new Attendance(
            attendance.people(),
            replaceEntry(attendance.offlineSince(), seat, wasOnline ? now : null)),
        replaceEntry(usageBySeat, seat, usage.withUsed(usedMs, now)),
        unmovedSeats);
  }

  private AttendanceLog removePerson(int seat) {
    return new AttendanceLog(
        new Attendance(
            removeSeat(attendance.people(), seat),
            replaceEntry(attendance.offlineSince(), seat, null)),
        replaceEntry(usageBySeat, seat, null),
        unmovedSeats);
  }

  private AttendanceLog withUsage(int seat, @Nullable GraceUsage usage) {
    return new AttendanceLog(attendance, replaceEntry(usageBySeat, seat, usage), unmovedSeats);
  }

  private static List<Integer> removeSeat(List<Integer> seats, int seat) {
    return seats.stream().filter(other -> other != seat).toList();
  }

  /** A null {@code value} removes the entry. */
  private static <V> SortedMap<Integer, V> replaceEntry(
      SortedMap<Integer, V> map, int seat, @Nullable V value) {
    var copy = new TreeMap<>(map);
    if (value == null) {
      copy.remove(seat);
    } else {
      copy.put(seat, value);
    }
    return copy;
  }
}
