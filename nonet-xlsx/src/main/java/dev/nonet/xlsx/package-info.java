/** The service that turns a workbook into text. Not API. */
@NullMarked
package dev.nonet.xlsx;

import org.jspecify.annotations.NullMarked;
