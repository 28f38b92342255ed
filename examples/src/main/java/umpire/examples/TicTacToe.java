package umpire.examples;

import java.util.List;
import java.util.stream.Stream;
import umpire.api.Context;
import umpire.api.Lists;
import umpire.api.Manifest;
import umpire.api.SimpleGame;
import umpire.api.Status;
import umpire.api.Step;
import umpire.api.Viewer;

public final class TicTacToe
    implements SimpleGame<TicTacToe.Board, TicTacToe.Mark, TicTacToe.Board> {
  public record Mark(int cell) {}

  /** The marked cells, from 0 to 8, in the order of play. */
  public record Board(List<Integer> cells, long deadline, boolean late) {}

  @Override
  public Manifest manifest() {
    return Manifest.fixed("tic-tac-toe", "Tic-tac-toe", 2, 2);
  }

  @Override
  public Board start(int seats, Context context) {
    return new Board(List.of(), context.now() + 30_000, false);
  }

  @Override
  public Step<Board> move(Board board, int seat, Mark mark, Context context) {
    if (!awaits(seat, board)) {
      return Step.refuse("NOT_YOUR_TURN");
    } else if (mark.cell < 0 || mark.cell > 8 || board.cells.contains(mark.cell)) {
      return Step.refuse("NOT_A_FREE_CELL");
    }
    return Step.next(new Board(Lists.plus(board.cells, mark.cell), context.now() + 30_000, false));
  }

  @Override
  public Board timeUp(Board board, Context context) {
    return new Board(board.cells, board.deadline, true);
  }

  @Override
  public Status status(Board board) {
    int turn = board.cells.size();
    int last = (turn + 1) % 2;
    boolean line =
        Stream.of("012", "345", "678", "036", "147", "258", "048", "246")
            .anyMatch(row -> row.chars().allMatch(c -> board.cells.indexOf(c - '0') % 2 == last));
    if (line || board.late) {
      return new Status.Over(List.of(last), line ? "line" : "time");
    }
    return turn == 9 ? new Status.Over(List.of(), "full") : Status.playing(turn, board.deadline);
  }

  @Override
  public Board view(Board board, Viewer viewer) {
    return board;
  }

  @Override
  public boolean awaits(int seat, Board board) {
    return seat == board.cells.size() % 2;
  }
}
