package umpire.server.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpResponseStatus;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URLConnection;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;

/** An immutable response body, held in memory both uncompressed and gzipped. */
public final class StaticResource {
  /** The types that the JDK's table lacks. */
  private static final Map<String, String> CONTENT_TYPES_BY_EXTENSION =
      Map.of(
          "mjs",
          "text/javascript",
          "map",
          "application/json",
          "webmanifest",
          "application/manifest+json",
          "avif",
          "image/avif",
          "ico",
          "image/vnd.microsoft.icon",
          "glb",
          "model/gltf-binary",
          "woff2",
          "font/woff2",
          "woff",
          "font/woff",
          "ttf",
          "font/ttf",
          "otf",
          "font/otf");

  /**
   * Matches the elements of {@code Accept-Encoding} that apply to gzip, and captures a weight of
   * zero.
   */
  private static final Pattern GZIP_CODING =
      Pattern.compile(
          "(?i)(?:^|,)\\s*(?<name>gzip|\\*)\\s*(?:;\\s*q=(?:(?<zero>0(?:\\.0*)?)|[\\d.]+)\\s*)?(?=,|$)");

  private final String contentType;
  private final byte[] bytes;
  private final byte[] gzippedBytes;

  private StaticResource(String contentType, byte[] bytes) {
    this.contentType = contentType;
    this.bytes = bytes;
    var compressed = new ByteArrayOutputStream();
    try (var output = new GZIPOutputStream(compressed)) {
      output.write(bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    gzippedBytes = compressed.toByteArray();
  }

  /** Loads a class path resource, or returns empty if there is none at {@code path}. */
  public static Optional<StaticResource> loadResource(ClassLoader classLoader, String path) {

    try (InputStream input = classLoader.getResourceAsStream(path)) {
      return input == null
          ? Optional.empty()
          : Optional.of(new StaticResource(findContentType(path), input.readAllBytes()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static StaticResource ofJson(byte[] json) {
    return new StaticResource("application/json", json);
  }

  public String getContentType() {
    return contentType;
  }

  public String getText() {
    return new String(bytes, UTF_8);
  }

  /**
   * Creates a response with the requested range, or else with the whole body, which is gzipped if
   * the client accepts that and it is smaller.
   *
   * @param immutable whether the URL contains a hash of the content, and so can be cached forever
   */
  public FullHttpResponse createResponse(Request request, boolean immutable) {
    // No response has a validator, so an If-Range can never match.
    Optional<ByteRange> range =
        request
            .findHeader(HttpHeaderNames.RANGE)
            .filter(_ -> request.findHeader(HttpHeaderNames.IF_RANGE).isEmpty())
            .flatMap(header -> ByteRange.parse(header, bytes.length));
    boolean useGzip = range.isEmpty() && gzippedBytes.length < bytes.length && acceptsGzip(request);
    FullHttpResponse response =
        range
            .map(this::createRangeResponse)
            .orElseGet(() ->
                Responses.createWithBody(
                    HttpResponseStatus.OK, contentType, useGzip ? gzippedBytes : bytes));
    response
        .headers()
        .set(HttpHeaderNames.VARY, "Accept-Encoding")
        .set(HttpHeaderNames.ACCEPT_RANGES, "bytes")
        .set(
            HttpHeaderNames.CACHE_CONTROL,
            immutable ? "public, max-age=31536000, immutable" : "no-cache");
    if (useGzip) {
      response.headers().set(HttpHeaderNames.CONTENT_ENCODING, "gzip");
    }
    return response;
  }

  private FullHttpResponse createRangeResponse(ByteRange range) {
    FullHttpResponse response =
        Responses.createWithBody(
            range.isEmpty()
                ? HttpResponseStatus.REQUESTED_RANGE_NOT_SATISFIABLE
                : HttpResponseStatus.PARTIAL_CONTENT,
            contentType,
            Arrays.copyOfRange(bytes, range.start(), range.end()));
    String positions = range.isEmpty() ? "*" : range.start() + "-" + (range.end() - 1);
    response
        .headers()
        .set(HttpHeaderNames.CONTENT_RANGE, "bytes " + positions + "/" + bytes.length);
    return response;
  }

  /** An element that names gzip takes precedence over {@code *} (RFC 9110, 12.5.3). */
  private static boolean acceptsGzip(Request request) {
    return GZIP_CODING
        .matcher(request.findHeader(HttpHeaderNames.ACCEPT_ENCODING).orElse(""))
        .results()
        .min(Comparator.comparing(coding -> coding.group("name").equals("*")))
        .filter(coding -> coding.group("zero") == null)
        .isPresent();
  }

  private static String findContentType(String path) {
    String extension = path.substring(path.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    String type =
        CONTENT_TYPES_BY_EXTENSION.getOrDefault(
            extension,
            Objects.requireNonNullElse(
                URLConnection.guessContentTypeFromName(path), "application/octet-stream"));
    return type.startsWith("text/") ? type + "; charset=utf-8" : type;
  }
}
