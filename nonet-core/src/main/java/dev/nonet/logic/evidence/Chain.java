package dev.nonet.logic.evidence;

import java.util.List;

/** A premise and the claims that lead from it to an end, each after its causes. */
public record Chain(List<Inference> claims) {
  /** Returns what is supposed. */
  public Inference premise() {
    return claims.get(0);
  }

  /** Returns what is shown. */
  public Inference end() {
    return claims.get(claims.size() - 1);
  }
}
