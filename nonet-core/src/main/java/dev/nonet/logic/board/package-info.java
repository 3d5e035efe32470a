/**
 * The grid as a person sees it while solving: placed digits and candidates. It adds the state that
 * changes to the {@link dev.nonet.model.Model}, whose terms it uses. Not API.
 */
@NullMarked
package dev.nonet.logic.board;

import org.jspecify.annotations.NullMarked;
