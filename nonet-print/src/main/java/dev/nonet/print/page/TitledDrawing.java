package dev.nonet.print.page;

import dev.nonet.model.Checkpoint;
import dev.nonet.print.draw.DrawingContent;

/**
 * A drawing with the words above it, either of which may be empty, and the checkpoint of its
 * limits.
 */
public record TitledDrawing(
    DrawingContent drawing, String title, String level, Checkpoint checkpoint) {}
