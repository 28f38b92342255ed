package umpire.server.admin;

import java.util.List;
import umpire.engine.protocol.Guest;

/**
 * Renders the forms that post an {@link AdminAction}.
 *
 * @param pageParameter the query parameter of the current page, to which a button returns after its
 *     action
 * @param pageValue that parameter's value
 */
record ActionFormsView(String pageParameter, String pageValue) {
  /** Renders a form for each action, and the list of banned guests. */
  Html renderCards(List<Guest> bannedGuests) {
    return Html.format(
        """
        <div class="cards"><section><h2>Actions</h2>%s</section>
        <section><h2>Banned guests: %s</h2>%s</section></div>
        """,
        Html.renderEach(List.of(AdminAction.values()), ActionFormsView::renderInputForm),
        bannedGuests.size(),
        Html.renderEach(bannedGuests, this::renderBannedGuest));
  }

  /**
   * Renders a button for each of {@code actions} that {@code summary} reveals: two clicks confirm,
   * with no script.
   */
  Html renderConfirmation(Html summary, String targetId, AdminAction... actions) {
    return Html.format(
        "<details><summary>%s</summary><code>%s</code>%s</details>",
        summary,
        targetId,
        Html.renderEach(List.of(actions), action -> renderButton(action, targetId)));
  }

  private static Html renderInputForm(AdminAction action) {
    return Html.format(
        """
        <form method="post" action="/%s">
        <input name="id" required aria-label="%s" placeholder="%s">
        <button class="danger">%s</button></form>\
        """,
        action.getUrlName(),
        action.getInputLabel(),
        action.getInputLabel(),
        action.getButtonLabel());
  }

  private Html renderBannedGuest(Guest guest) {

    return Html.format(
        "<div class=\"toolbar\"><span><bdi>%s</bdi> <code>%s</code></span>%s</div>",
        guest.name(), guest.id(), renderButton(AdminAction.UNBAN_GUEST, guest.id()));
  }

  private Html renderButton(AdminAction action, String targetId) {
    return Html.format(
        """
        <form method="post" action="/%s"><input type="hidden" name="%s" value="%s">\
        <button class="danger" name="id" value="%s">%s</button></form>\
        """,
        action.getUrlName(), pageParameter, pageValue, targetId, action.getButtonLabel());
  }
}
