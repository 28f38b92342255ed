package umpire.engine.protocol;

/** One chat line. It includes {@code name}, because its author may have left {@code seat}. */
public record ChatLine(int seat, String player, String name, String text) {}
