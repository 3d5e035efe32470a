package dev.nonet.web.http;

import dev.nonet.answer.option.UsageException;
import io.javalin.http.Context;
import java.net.InetAddress;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Keeps other sites from using the server through a visitor's browser, or showing its page. */
public final class OriginGuard {
  static final Map<String, String> HEADERS =
      Map.of(
          "Content-Security-Policy",
          "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:;"
              + " connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
          "X-Content-Type-Options",
          "nosniff",
          "Cross-Origin-Resource-Policy",
          "same-origin",
          "Referrer-Policy",
          "same-origin",
          "Cache-Control",
          "no-store");

  private static final Pattern ADDRESS =
      Pattern.compile("[0-9]{1,3}(\\.[0-9]{1,3}){3}|\\[[0-9a-f:.]+]");
  private static final Pattern LOOPBACK =
      Pattern.compile("127(\\.[0-9]{1,3}){3}|\\[(::|(0:){7})1]");

  private static final Pattern NAME_OR_ORIGIN =
      Pattern.compile("(https?://)?([a-z0-9._-]+|\\[[0-9a-f:.]+])(:[0-9]{1,5})?/?");

  private final Set<String> ownNames = new HashSet<>(Set.of("localhost"));
  private final Set<String> otherOrigins = new HashSet<>();
  private final Pattern ownAddresses;

  /**
   * Takes the host as the user named it, its address, and further names or origins by which the
   * page is reached.
   *
   * @throws UsageException if one of those is neither
   */
  public OriginGuard(String host, InetAddress address, List<String> allowed) {
    ownNames.add(host.toLowerCase(Locale.ROOT));
    for (String one : allowed) {
      Matcher parts = NAME_OR_ORIGIN.matcher(one.toLowerCase(Locale.ROOT));
      if (!parts.matches()) {
        throw new UsageException(
            "--allow takes a host's name or an origin such as https://example.org, not '"
                + one
                + "'");
      }
      ownNames.add(parts.group(2));
      if (parts.group(1) != null) {
        // A browser leaves out the port that goes without saying.
        otherOrigins.add(
            parts
                .group()
                .replaceFirst("/$", "")
                .replaceFirst("^(https://.*):443$|^(http://.*):80$", "$1$2"));
      }
    }
    ownAddresses = address.isLoopbackAddress() ? LOOPBACK : ADDRESS;
  }

  /**
   * Sets the headers of every response, and refuses a request that is meant for or made by another
   * site.
   */
  public void check(Context http) {
    HEADERS.forEach(http::header);
    String host = Objects.requireNonNullElse(http.header("Host"), "").toLowerCase(Locale.ROOT);
    // Against DNS rebinding: a site can point its own name at this machine, but not an address.
    String name = host.replaceFirst(":[0-9]*$", "");
    if (!ownNames.contains(name) && !ownAddresses.matcher(name).matches()) {
      throw foreign("Host", host);
    }
    String origin = http.header("Origin");
    if (origin != null
        && !origin.equalsIgnoreCase("http://" + host)
        && !otherOrigins.contains(origin.toLowerCase(Locale.ROOT))) {
      throw foreign("Origin", origin);
    }
  }

  private static Refusal foreign(String header, String value) {
    String cause =
        "the %s '%s' is not this server's; if it is yours, start the server with --allow %s";
    return new Refusal(Refusal.FOREIGN, cause.formatted(header, value, value));
  }
}
