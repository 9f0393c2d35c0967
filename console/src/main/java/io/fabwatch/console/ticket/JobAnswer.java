package io.fabwatch.console.ticket;

import io.fabwatch.sinkelastic.query.FoundJob;
import java.util.List;

/**
 * What became of a job or an array.
 *
 * @param outcomes newest first. Of an array, only those of the tasks that may need an answer
 * @param outcomesLeftOut how many more there are than are worth reading
 */
public record JobAnswer(FoundJob job, List<Outcome> outcomes, int outcomesLeftOut) {}
