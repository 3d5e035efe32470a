package dev.nonet.logic.wording;

/**
 * Fills in a sentence, so that it can be read whole in the source. It is far cheaper than {@link
 * String#format}, above all in a JVM that has just started.
 */
final class Template {
  private static final String GAP = "{}";

  private Template() {}

  /** Returns the template with each <code>{}</code> replaced by the next of the parts. */
  static String fill(String template, String... parts) {
    StringBuilder text = new StringBuilder();
    int from = 0;
    for (String part : parts) {
      int gap = template.indexOf(GAP, from);
      if (gap < 0) {
        throw new IllegalArgumentException("too many parts for: " + template);
      }
      text.append(template, from, gap).append(part);
      from = gap + GAP.length();
    }
    if (template.indexOf(GAP, from) >= 0) {
      throw new IllegalArgumentException("too few parts for: " + template);
    }
    return text.append(template, from, template.length()).toString();
  }
}
