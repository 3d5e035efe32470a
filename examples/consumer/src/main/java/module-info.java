/** Needed only on the module path. */
module example {
  requires dev.nonet;
}
