package umpire.server.site;

/**
 * The Open Graph data that a chat app shows for a link.
 *
 * @param imagePath relative to the site's root
 */
record LinkPreview(String title, String imagePath) {
  static final LinkPreview DEFAULT = new LinkPreview("Umpire", "previews/home.png");
}
