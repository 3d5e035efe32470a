package dev.nonet.answer.print;

import dev.nonet.answer.option.Option;
import dev.nonet.answer.option.OptionValues;
import dev.nonet.print.Picture;
import dev.nonet.print.TitleFont;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The options of {@code print} that only the command line takes: they name files, or make large
 * ones.
 *
 * @param style gives a picture its font and size
 * @param heading a pattern for the heading of a picture, if one is asked for
 */
public record FileOptions(
    boolean each,
    @Nullable TitleFont font,
    UnaryOperator<Picture> style,
    @Nullable String heading) {
  public static final FileOptions NONE =
      new FileOptions(false, null, UnaryOperator.identity(), null);

  public static final Option EACH =
      Option.flag("each", "Write a file for each puzzle into a folder.");
  public static final Option FONT =
      Option.value("font", "FILE", "Set titles and headings in this font.");
  private static final Option WIDTH =
      Option.value("width", "LENGTH", "The width of a picture: 80mm, 3in, 600px...");
  private static final Option DPI =
      Option.value("dpi", "N", "The resolution of a PNG: 300 by default for a width in mm or in.");
  static final Option HEADING =
      Option.value(
          "heading",
          "TEXT",
          "The heading of a picture, with {number}, {title}, {variant} and {level} filled in.");

  public static final List<Option> OF_PICTURES = List.of(WIDTH, DPI, HEADING);

  /** Takes the font that {@link #FONT} names, and the format that will be written. */
  public static FileOptions read(OptionValues given, @Nullable TitleFont font, String format) {
    for (Option forPictures : List.of(WIDTH, HEADING)) {
      if (given.has(forPictures) && format.equals("pdf") && !given.isOn(EACH)) {
        throw given.wrong(forPictures, " is for pictures, not for a book");
      }
    }
    if (given.has(DPI) && !format.equals("png")) {
      throw given.wrong(DPI, " is for a PNG, not for " + format);
    }
    int dpi = (int) given.whole(DPI, 36, 4800, 0);
    UnaryOperator<Picture> sized = width(given);
    given.checked(WIDTH, () -> sized.apply(Printer.blank()));
    UnaryOperator<Picture> style =
        plain -> {
          Picture picture = sized.apply(font == null ? plain : plain.withFont(font));
          return dpi == 0 ? picture : picture.withResolution(dpi);
        };
    return new FileOptions(given.isOn(EACH), font, style, given.text(HEADING));
  }

  private static UnaryOperator<Picture> width(OptionValues given) {
    if (!given.has(WIDTH)) {
      return UnaryOperator.identity();
    }
    Matcher pixels =
        Pattern.compile("(?i)(\\d{1,9}) *(px)?").matcher(given.text(WIDTH, "").strip());
    if (pixels.matches()) {
      return picture -> picture.withWidthInPixels(Integer.parseInt(pixels.group(1)));
    }
    double points = Lengths.one(given, WIDTH, "80mm, 3in or 600px");
    return picture -> picture.withWidth(points);
  }
}
