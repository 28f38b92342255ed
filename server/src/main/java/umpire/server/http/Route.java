package umpire.server.http;

import io.netty.handler.codec.http.HttpMethod;

/** A path with its method and its handler. A route for GET also serves HEAD. */
public record Route(HttpMethod method, PathTemplate path, RequestHandler handler) {
  public static Route get(String path, RequestHandler handler) {
    return new Route(HttpMethod.GET, new PathTemplate(path), handler);
  }

  public static Route post(String path, RequestHandler handler) {
    return new Route(HttpMethod.POST, new PathTemplate(path), handler);
  }
}
