/** The syntax of CSV and JSON for the core's readers and writers, and for results. Not API. */
@NullMarked
package dev.nonet.data;

import org.jspecify.annotations.NullMarked;
