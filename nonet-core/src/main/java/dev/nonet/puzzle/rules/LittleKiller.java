package dev.nonet.puzzle.rules;

/** The sum of a diagonal, shown outside the grid. */
final class LittleKiller extends Total {
  LittleKiller() {
    super("little-killer", "little killer");
  }

  @Override
  public boolean isOutside() {
    return true;
  }

  @Override
  void validate(Form form) {
    super.validate(form);
    form.diagonal();
  }
}
