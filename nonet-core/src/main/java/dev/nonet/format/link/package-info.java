/** What the links of setters' editors share: packed JSON, and the texts beside a puzzle. */
@NullMarked
package dev.nonet.format.link;

import org.jspecify.annotations.NullMarked;
