/**
 * What every request goes through, whatever it asks: the guard against other sites, the limits on
 * size, time and work, and the reading of its JSON.
 */
@NullMarked
package dev.nonet.web.http;

import org.jspecify.annotations.NullMarked;
