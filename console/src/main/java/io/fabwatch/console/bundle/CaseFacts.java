package io.fabwatch.console.bundle;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.job.Job;
import io.fabwatch.history.JobSelection;
import io.fabwatch.history.VersionRates;
import java.util.List;
import java.util.Set;

/**
 * What is gathered for a vendor case, with users' names still in it.
 *
 * @param subject an incident's id, or codes and signatures
 * @param incidents the latest, in full and as they were published
 * @param counted all of the case's, with their corrections
 * @param eventsCut whether there were more events than these
 * @param users every user of the site
 */
record CaseFacts(
    String subject,
    List<Incident> incidents,
    List<Incident> counted,
    List<Event> events,
    boolean eventsCut,
    List<AffectedPart> parts,
    JobSelection selection,
    VersionRates versions,
    List<Job> runs,
    Set<String> users) {}
