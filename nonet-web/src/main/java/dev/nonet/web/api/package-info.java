/** The routes under {@code /api}: the commands, with keys for flags. The routes are promised. */
@NullMarked
package dev.nonet.web.api;

import org.jspecify.annotations.NullMarked;
