package dev.nonet.web.http;

import java.io.IOException;

/** What is done for one path. It throws a {@link Refusal} if it has no reply. */
@FunctionalInterface
public interface Route {
  Reply answer(RequestBody body, RequestWork work) throws IOException;
}
