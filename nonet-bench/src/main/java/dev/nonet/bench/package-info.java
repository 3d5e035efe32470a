/** JMH benchmarks that measure the library on any puzzle file. See docs/performance.md. */
@NullMarked
package dev.nonet.bench;

import org.jspecify.annotations.NullMarked;
