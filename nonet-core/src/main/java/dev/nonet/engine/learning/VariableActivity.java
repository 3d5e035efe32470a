package dev.nonet.engine.learning;

/**
 * The VSIDS heuristic: ranks variables in a heap by their part in conflicts, of which the recent
 * ones count most.
 */
final class VariableActivity {
  private static final double DECAY = 0.95;
  private static final double CEILING = 1e100;
  private static final int ABSENT = -1;

  private final double[] scores;
  private final int[] heap;
  private final int[] places;
  private int size;
  private double reward = 1;

  VariableActivity(int variables) {
    scores = new double[variables];
    heap = new int[variables];
    places = new int[variables];
    for (; size < variables; size++) {
      put(size, size);
    }
  }

  /** Credits a variable with a part in the present conflict. */
  void bump(int variable) {
    scores[variable] += reward;
    if (places[variable] != ABSENT) {
      rise(variable, places[variable]);
    }
  }

  /** Makes later conflicts count for more than those so far. */
  void age() {
    reward /= DECAY;
    if (reward > CEILING) {
      reward /= CEILING;
      for (int variable = 0; variable < scores.length; variable++) {
        scores[variable] /= CEILING;
      }
    }
  }

  /** Puts a variable back, unless it is there. */
  void offer(int variable) {
    if (places[variable] == ABSENT) {
      rise(variable, size++);
    }
  }

  /** Takes out the most active variable. */
  int take() {
    int top = heap[0];
    sink(heap[--size]);
    places[top] = ABSENT;
    return top;
  }

  private void rise(int variable, int from) {
    int place = from;
    while (place > 0 && scores[heap[(place - 1) / 2]] < scores[variable]) {
      put(heap[(place - 1) / 2], place);
      place = (place - 1) / 2;
    }
    put(variable, place);
  }

  private void sink(int variable) {
    int place = 0;
    for (int child = 1; child < size; child = 2 * place + 1) {
      if (child + 1 < size && scores[heap[child + 1]] > scores[heap[child]]) {
        child++;
      }
      if (scores[heap[child]] <= scores[variable]) {
        break;
      }
      put(heap[child], place);
      place = child;
    }
    put(variable, place);
  }

  private void put(int variable, int place) {
    heap[place] = variable;
    places[variable] = place;
  }
}
