package umpire.server.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpResponseStatus;
import java.net.URI;
import java.util.Optional;
import java.util.regex.Pattern;
import umpire.server.http.Request;
import umpire.server.http.Responses;
import umpire.server.http.StaticResource;

/** Fills the placeholders of an HTML page with the server's URLs and a link preview. */
public final class PageRenderer {
  private static final String CONTENT_SECURITY_POLICY =
      "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:; object-src"
          + " 'none'; base-uri 'self'; frame-ancestors 'none'; form-action 'self'";
  private static final Pattern LOOPBACK_HOST =
      Pattern.compile("(localhost|127\\.0\\.0\\.1|\\[::1])(:\\d+)?");

  private final String basePath;
  private final Optional<URI> publicUrl;
  private final Optional<URI> shareUrl;

  /** Creates a renderer. {@code shareUrl} is the home page as other devices reach it. */
  public PageRenderer(String basePath, Optional<URI> publicUrl, Optional<URI> shareUrl) {
    this.basePath = basePath;
    this.publicUrl = publicUrl;
    this.shareUrl = shareUrl;
  }

  FullHttpResponse renderPage(
      StaticResource template, Request request, HttpResponseStatus status, LinkPreview preview) {
    String html =
        template
            .getText()
            .replace("<base href=\"/\">", "<base href=\"" + escapeHtml(basePath) + "\">")
            .replace(
                "\"share-base\" content=\"\"",
                "\"share-base\" content=\"" + escapeHtml(getShareBase(request)) + "\"")
            .replace(
                "\"og:title\" content=\"Umpire\"",
                "\"og:title\" content=\"" + escapeHtml(preview.title()) + "\"")
            .replace(
                LinkPreview.DEFAULT.imagePath(),
                escapeHtml(getRootUrl(request) + preview.imagePath()));
    FullHttpResponse response =
        Responses.createWithBody(status, template.getContentType(), html.getBytes(UTF_8));
    response
        .headers()
        .set(HttpHeaderNames.CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY)
        .set("referrer-policy", "same-origin");
    return response;
  }

  /** Returns the site's absolute URL, because chat apps do not resolve relative ones. */
  private String getRootUrl(Request request) {
    return publicUrl
        .map(URI::toString)
        .or(() -> request.findHeader(HttpHeaderNames.HOST).map(host -> "http://" + host + "/"))
        .orElse("/");
  }

  /** Only a page that was loaded over loopback needs a different base URL for its share links. */
  private String getShareBase(Request request) {
    return request
        .findHeader(HttpHeaderNames.HOST)
        .filter(LOOPBACK_HOST.asMatchPredicate())
        .flatMap(_ -> shareUrl)
        .map(URI::toString)
        .orElse("");
  }

  private static String escapeHtml(String text) {
    return text.replace("&", "&amp;")
        .replace("\"", "&quot;")
        .replace("<", "&lt;")
        .replace(">", "&gt;");
  }
}
