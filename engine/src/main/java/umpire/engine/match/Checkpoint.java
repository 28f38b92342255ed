package umpire.engine.match;

import java.util.Optional;
import umpire.engine.absence.AttendanceLog;
import umpire.engine.json.RawJson;

/**
 * The state of a running match, so that loading need not replay all of its events. The component
 * names are part of the stored format.
 *
 * @param position the number of events so far
 * @param at the match time of the last event
 * @param seats the number of seat indexes used so far
 * @param attendance empty in stored format 1
 */
public record Checkpoint(
    long position,
    long at,
    long turn,
    int seats,
    RawJson state,
    Optional<AttendanceLog> attendance) {}
