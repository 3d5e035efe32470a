/**
 * What the core shares with the modules that bring parsers: {@code nonet-data} for CSV and JSON,
 * and {@code nonet-xlsx} for workbooks. Not API.
 */
@NullMarked
package dev.nonet.format.spi;

import org.jspecify.annotations.NullMarked;
