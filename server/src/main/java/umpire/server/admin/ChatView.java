package umpire.server.admin;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import umpire.engine.journal.SideWrite;

/** Renders the latest chat lines of one room, with the actions that remove them. */
record ChatView(ActionFormsView actionForms) {
  Html renderChat(AdminService.Chat chat) {
    return Html.format(
        "<section class=\"chat\"><h2>Chat of <code>%s</code>: the latest %s"
            + " lines</h2><table><thead><tr><th>Sent"
            + " (UTC)<th>Guest<th>Line<th>Remove</thead><tbody>%s</tbody></table></section>",
        chat.roomId(),
        chat.messages().size(),
        Html.renderEach(chat.messages().reversed(), message -> renderRow(chat, message)));
  }

  private Html renderRow(AdminService.Chat chat, SideWrite.ChatMessage message) {
    AdminAction ban = AdminAction.BAN_AND_ERASE_GUEST;
    AdminAction delete = AdminAction.DELETE_CHAT_LINE;
    return Html.format(
        "<tr><td>%s<td>%s<td><bdi>%s</bdi><td>%s</tr>",
        Instant.ofEpochMilli(message.sentAt()).truncatedTo(ChronoUnit.SECONDS),
        actionForms.renderConfirmation(
            Html.format("<bdi>%s</bdi>", chat.namesByGuest().getOrDefault(message.player(), "")),
            message.player(),
            ban),
        message.text(),
        actionForms.renderConfirmation(
            Html.format("Delete…"), chat.roomId() + "/" + message.position(), delete));
  }
}
