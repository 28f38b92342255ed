package umpire.api;

/** How players come to a match. Within a match, a seat never passes to another person. */
public enum Seating {
  /** A lobby, then a start with seats 0 to n - 1 filled. */
  FIXED,
  /** The match starts empty, and each arrival gets the next unused seat number. */
  OPEN
}
