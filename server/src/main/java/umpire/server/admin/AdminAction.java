package umpire.server.admin;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/**
 * Declares every admin action. Each is a form post with the field {@code id}. A constant here gets
 * its URL, its log line, and a form on the admin page.
 */
@SuppressWarnings("ImmutableEnumChecker") // The handlers are stateless method references.
enum AdminAction {
  CLOSE_ROOM(
      "close", "Close room", "Room code or id", "The room is closed.", AdminService::closeRoom),
  BAN_GUEST("bar", "Ban guest", "Guest id", "The guest is banned.", AdminService::banGuest),
  BAN_AND_ERASE_GUEST(
      "ban-and-erase",
      "Ban and erase",
      "Guest id",
      "The guest is banned, and their name and chat lines are erased.",
      AdminService::banAndEraseGuest),
  DELETE_CHAT_LINE(
      "delete-line",
      "Delete line",
      "Room id/position",
      "The line is deleted.",
      AdminService::deleteChatLine),
  UNBAN_GUEST(
      "lift", "Unban guest", "Guest id", "The guest is unbanned.", AdminService::unbanGuest),
  CANCEL_MATCHES(
      "cancel-matches",
      "Cancel suspended matches",
      "Game id",
      "The suspended matches are cancelled, and their stakes refunded.",
      AdminService::cancelMatches);

  private final String urlName;
  private final String buttonLabel;
  private final String inputLabel;
  private final String successMessage;
  private final BiFunction<AdminService, String, CompletableFuture<?>> handler;

  AdminAction(
      String urlName,
      String buttonLabel,
      String inputLabel,
      String successMessage,
      BiFunction<AdminService, String, CompletableFuture<?>> handler) {
    this.urlName = urlName;
    this.buttonLabel = buttonLabel;
    this.inputLabel = inputLabel;
    this.successMessage = successMessage;
    this.handler = handler;
  }

  static Optional<AdminAction> findByUrlName(String urlName) {
    return Stream.of(values()).filter(action -> action.urlName.equals(urlName)).findFirst();
  }

  /** Returns the action's path without its slash. Operators' scripts depend on it. */
  String getUrlName() {
    return urlName;
  }

  String getButtonLabel() {
    return buttonLabel;
  }

  String getInputLabel() {
    return inputLabel;
  }

  String getSuccessMessage() {
    return successMessage;
  }

  CompletableFuture<?> applyTo(AdminService service, String targetId) {
    return handler.apply(service, targetId);
  }
}
