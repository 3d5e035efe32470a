package dev.nonet.format.text;

import org.jspecify.annotations.Nullable;

/** Knows by their first bytes the files that no reader of text should try. */
public final class Signatures {
  public static final String ZIP = "PK\u0003\u0004";
  public static final String PNG = "\u0089PNG";
  public static final String JPEG = "\u00FF\u00D8\u00FF";

  private static final String[][] BINARY = {
    {PNG, "an image"},
    {JPEG, "an image"},
    {"%PDF-", "a PDF document"},
    {ZIP, "a zip archive or an office document"},
    {"\u00D0\u00CF\u0011\u00E0", "an old or encrypted office document; save it as .xlsx or CSV"},
    {"\u001F\u008B", "a gzip archive inside another"},
    {"BZh91AY", "a bzip2 archive"},
    {"\u00FD7zXZ", "an xz archive"},
    {"(\u00B5/\u00FD", "a Zstandard archive"},
    {"7z\u00BC\u00AF", "a 7-Zip archive"},
    {"SQLite format 3", "an SQLite database"},
    {"PAR1\u0015", "a Parquet table"},
  };

  /** The images that are not read: the format, the offset of its mark, and the mark. */
  private static final String[][] OTHER_IMAGES = {
    {"HEIC", "4", "ftyphei"},
    {"HEIC", "4", "ftypmif1"},
    {"AVIF", "4", "ftypavif"},
    {"WebP", "8", "WEBPVP8"},
    {"GIF", "0", "GIF87a"},
    {"GIF", "0", "GIF89a"},
    {"TIFF", "0", "II*\0"},
    {"TIFF", "0", "MM\0*"},
  };

  private static final int TAR_MARK = 257;

  private Signatures() {}

  /** Returns why an input that starts so is no plain text, or null if it is. */
  public static @Nullable String problem(String head) {
    for (String[] signature : BINARY) {
      if (head.startsWith(signature[0])) {
        return "the input is binary (" + signature[1] + "), not text";
      }
    }
    for (String[] image : OTHER_IMAGES) {
      if (head.startsWith(image[2], Integer.parseInt(image[1]))) {
        return "the input is an image in the format " + image[0] + "; save it as JPEG or PNG";
      }
    }
    if (head.startsWith("ustar", TAR_MARK) && head.indexOf(0) >= 0) {
      return "the input is binary (a tar archive), not text";
    }
    if (head.startsWith("{\\rtf")) {
      return "the input is a rich text document; save it as plain text";
    }
    if (head.startsWith("SAVEFILE:41:")) {
      return "the input is a saved game of Simon Tatham's; copy the game ID from Game, Specific";
    }
    return controlsProblem(head);
  }

  private static @Nullable String controlsProblem(String head) {
    int controls = 0;
    for (int at = 0; at < head.length(); at++) {
      char character = head.charAt(at);
      controls += character < '\t' || (character > '\r' && character < 0x1A) ? 1 : 0;
    }
    if (controls > 1 && controls == head.length() / 2 && controls == Characters.count('\0', head)) {
      return "the input is binary, or UTF-16 without a byte-order mark; save it as UTF-8";
    }
    return 32 * controls > head.length() ? "the input is binary, not text" : null;
  }
}
