package dev.nonet.web.http;

import java.io.IOException;

/** What is done for one path. It throws a {@link Refusal} if it has no reply. */
@FunctionalInterface
public interface Route {
  Reply answer(Body body, Job job) throws IOException;
}
