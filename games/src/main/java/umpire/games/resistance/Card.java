package umpire.games.resistance;

/** What a member of a team plays. */
public enum Card {
  SUCCESS,
  FAIL
}
