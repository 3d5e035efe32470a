package dev.nonet.circuits;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The one method that serves all steps of a name. Planes that keep their distance from each other
 * in every step share a parameter, so the circuits never have to say what the parameters are.
 */
final class Method {
  /** A plane that lies a fixed number of planes from a parameter. */
  record Address(int parameter, int offset) {}

  final String name;
  final Listing listing;

  /** For each entry of the listing's planes, how the method finds it. */
  final List<Address> addresses = new ArrayList<>();

  /** For each parameter, the entry of a listing's planes that it points to. */
  private final List<Integer> anchors = new ArrayList<>();

  Method(List<Step> steps) {
    name = steps.get(0).name;
    List<Listing> calls = steps.stream().map(Listing::new).toList();
    listing = calls.get(0);
    for (Listing call : calls) {
      if (!call.instructions.equals(listing.instructions)
          || !call.results.equals(listing.results)) {
        throw new IllegalArgumentException("the steps called " + name + " are different circuits");
      }
    }
    for (int entry = 0; entry < listing.planes.size(); entry++) {
      addresses.add(address(entry, calls));
    }
  }

  private Address address(int entry, List<Listing> calls) {
    for (int parameter = 0; parameter < anchors.size(); parameter++) {
      int anchor = anchors.get(parameter);
      int offset = listing.planes.get(entry) - listing.planes.get(anchor);
      if (calls.stream().allMatch(c -> c.planes.get(entry) - c.planes.get(anchor) == offset)) {
        return new Address(parameter, offset);
      }
    }
    anchors.add(entry);
    return new Address(anchors.size() - 1, 0);
  }

  IntStream parameters() {
    return IntStream.range(0, anchors.size());
  }

  /** Returns the planes to pass in order to run one of this method's steps. */
  List<Integer> arguments(Step step) {
    return anchors.stream().map(new Listing(step).planes::get).toList();
  }
}
