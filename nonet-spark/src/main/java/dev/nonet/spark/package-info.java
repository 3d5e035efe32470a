/** Nonet's SQL functions for Apache Spark. Only the name of {@link NonetExtensions} is API. */
@NullMarked
package dev.nonet.spark;

import org.jspecify.annotations.NullMarked;
