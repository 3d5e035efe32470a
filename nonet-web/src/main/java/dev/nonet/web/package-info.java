/** The server of {@code nonet serve}: binds the routes and the page's files to a port. Not API. */
@NullMarked
package dev.nonet.web;

import org.jspecify.annotations.NullMarked;
