/**
 * What the core shares with the module {@code nonet-data}, which brings the CSV and JSON parsers.
 * Not API.
 */
@NullMarked
package dev.nonet.format.spi;

import org.jspecify.annotations.NullMarked;
