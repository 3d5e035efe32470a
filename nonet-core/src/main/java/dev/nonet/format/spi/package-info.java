/**
 * What the core shares with the modules that bring parsers: {@code nonet-data} for CSV and JSON,
 * {@code nonet-xlsx} for workbooks, and {@code nonet-photo} for pictures. Not API.
 */
@NullMarked
package dev.nonet.format.spi;

import org.jspecify.annotations.NullMarked;
